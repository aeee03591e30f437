// Finds the names that a build's objects were compiled with.

#ifndef CONSTHASH_TOOL_SCAN_OBJECTSCAN_H
#define CONSTHASH_TOOL_SCAN_OBJECTSCAN_H

#include "tool/driver/CompileCommand.h"
#include "tool/driver/Markers.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <memory>

namespace consthash {

/// The names of one source: those of its precompiled header, if they were read
/// apart, and then its own. Sources that share a header share its part, so a
/// caller that keeps the pointer can skip a part that it has met before.
using NameParts = llvm::SmallVector<std::shared_ptr<const Markers>, 2>;

struct ObjectNames {
  enum Outcome {
    Scanned,
    /// No entry of the compile database writes this object.
    NoEntry,
    /// Its language, such as assembler or Fortran, cannot use the macros.
    NoNames,
  };

  Outcome Result;
  NameParts Parts = {};
};

/// Scans in parallel, and calls \p Visit on this thread for each of \p Objects
/// in turn, with its index. \p BuildFolder holds compile_commands.json, or is
/// that file. Fails at the first object that may hold names and cannot be
/// scanned, after showing what its compiler said. An object for which \p
/// IsWanted is false counts as having no names.
llvm::Error
scanObjects(llvm::StringRef BuildFolder, llvm::ArrayRef<std::string> Objects,
            llvm::function_ref<void(size_t, const ObjectNames &)> Visit,
            llvm::function_ref<bool(size_t, const CompileCommand &)> IsWanted =
                nullptr);

} // namespace consthash

#endif

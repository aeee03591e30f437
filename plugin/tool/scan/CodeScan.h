// Finds the names in a project's code by running its own preprocessor.

#ifndef CONSTHASH_TOOL_SCAN_CODESCAN_H
#define CONSTHASH_TOOL_SCAN_CODESCAN_H

#include "tool/driver/Markers.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/Error.h"
#include <vector>

namespace consthash {

struct CodeNames {
  /// In the order of the sources, then of the code. A use that several sources
  /// share, in a header, is here once.
  std::vector<NameUse> Uses;
  std::vector<AllowedPair> Allowed;
  /// Owns all the text above.
  llvm::BumpPtrAllocator Storage;
};

/// Scans the entries of \p BuildFolder's compile_commands.json. \p OnlyLists
/// name files with one object or source path a line; if there are any, other
/// entries are left out. What a failing compiler said has gone to standard
/// error by the time that an error is returned.
llvm::Expected<CodeNames>
scanBuildFolder(llvm::StringRef BuildFolder,
                llvm::ArrayRef<std::string> OnlyLists = {});

/// Scans each source of one compiler command.
llvm::Expected<CodeNames> scanCommand(llvm::ArrayRef<const char *> Command);

} // namespace consthash

#endif

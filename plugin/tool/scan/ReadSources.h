// Reads many sources in parallel.

#ifndef CONSTHASH_TOOL_SCAN_READSOURCES_H
#define CONSTHASH_TOOL_SCAN_READSOURCES_H

#include "tool/scan/ObjectScan.h"
#include "tool/scan/SourceList.h"

namespace consthash {

/// Calls \p Visit on this thread with the index and names of each job in turn.
/// Fails at the first that cannot be read, after showing what its compiler
/// said.
llvm::Error
readNames(const SourceList &Sources,
          llvm::function_ref<void(size_t, const NameParts &)> Visit);

/// What some other tool found in a source.
struct Reading {
  std::string Text;
  /// What it read: absolute, or as seen from the command's folder.
  std::vector<std::string> Files;
};

/// The text that \p Read gives for each job, in order, from the cache if it has
/// one with this \p KeySalt. \p Read runs on several threads, and gets the
/// job's command withoutOutputs.
llvm::Expected<std::vector<std::string>> readSources(
    const SourceList &Sources, llvm::StringRef KeySalt,
    llvm::function_ref<llvm::Expected<Reading>(const CompileCommand &)> Read);

} // namespace consthash

#endif

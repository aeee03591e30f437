// Finds the names in a project's code by running its own preprocessor.

#ifndef CONSTHASH_TOOL_SCAN_CODESCAN_H
#define CONSTHASH_TOOL_SCAN_CODESCAN_H

#include "tool/scan/SourceList.h"
#include "tool/scan/UnseenPairs.h"

namespace consthash {

struct CodeNames {
  /// Shows each source that would fail the link check because it has not seen
  /// an allowed pair. Returns whether that is a finding, and no mere warning.
  bool reportUnseenPairs() const { return Pairs.report(Uses, Allowed); }

  /// In the order of the sources, then of the code. A use that several sources
  /// share, in a header, is here once.
  std::vector<NameUse> Uses;
  std::vector<AllowedPair> Allowed;
  UnseenPairs Pairs;
  /// Owns all the text above.
  llvm::BumpPtrAllocator Storage;
};

/// What a failing compiler said has gone to standard error by the time that an
/// error is returned.
llvm::Expected<CodeNames> scanSources(const SourceList &Sources);

/// The same for the sources of listBuildFolder, and of listCommand.
llvm::Expected<CodeNames>
scanBuildFolder(llvm::StringRef BuildFolder,
                llvm::ArrayRef<std::string> OnlyLists = {});
llvm::Expected<CodeNames> scanCommand(llvm::ArrayRef<const char *> Command);

} // namespace consthash

#endif

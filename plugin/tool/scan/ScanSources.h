// Preprocesses many sources in parallel, and merges their names.

#ifndef CONSTHASH_TOOL_SCAN_SCANSOURCES_H
#define CONSTHASH_TOOL_SCAN_SCANSOURCES_H

#include "tool/driver/CompileCommand.h"
#include "tool/scan/CodeScan.h"
#include "tool/scan/ObjectScan.h"

namespace consthash {

struct ScanJob {
  /// From markingCommand.
  CompileCommand Marking;
  /// What the build makes of the source. It need not exist.
  std::string Object;
};

/// Calls \p Visit with each job's index and names, in order. Of the jobs that
/// fail, the first is reported.
llvm::Error
scanSources(llvm::ArrayRef<ScanJob> Jobs, std::string CacheFolder,
            llvm::function_ref<void(size_t, const NameParts &)> Visit);

llvm::Expected<CodeNames> scanAndMerge(llvm::ArrayRef<ScanJob> Jobs,
                                       std::string CacheFolder);

} // namespace consthash

#endif

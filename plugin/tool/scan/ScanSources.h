// Preprocesses many sources in parallel, and merges their names.

#ifndef CONSTHASH_TOOL_SCAN_SCANSOURCES_H
#define CONSTHASH_TOOL_SCAN_SCANSOURCES_H

#include "tool/driver/CompileCommand.h"
#include "tool/scan/CodeScan.h"

namespace consthash {

/// \p Jobs come from markingCommand. Of those that fail, the first is reported.
llvm::Expected<CodeNames> scanSources(llvm::ArrayRef<CompileCommand> Jobs,
                                      std::string CacheFolder);

} // namespace consthash

#endif

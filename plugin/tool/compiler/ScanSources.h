// Preprocesses many sources in parallel, and merges their names.

#ifndef CONSTHASH_TOOL_COMPILER_SCANSOURCES_H
#define CONSTHASH_TOOL_COMPILER_SCANSOURCES_H

#include "tool/compiler/CodeScan.h"
#include "tool/compiler/CompileCommand.h"

namespace consthash {

/// \p Jobs come from markingCommand. Of those that fail, the first is reported.
llvm::Expected<CodeNames> scanSources(llvm::ArrayRef<CompileCommand> Jobs,
                                      std::string CacheFolder);

} // namespace consthash

#endif

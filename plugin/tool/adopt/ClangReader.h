// Reads a source with Clang and the plugin, whichever compiler builds it.
//
// The command has no front end of its own, so that `launch` starts quickly and
// sites are found by one piece of code.

#ifndef CONSTHASH_TOOL_ADOPT_CLANGREADER_H
#define CONSTHASH_TOOL_ADOPT_CLANGREADER_H

#include "names/AdoptionReport.h"
#include "tool/scan/SourceList.h"

namespace consthash {

/// Calls \p Visit with the index and the report of each job, in order. Sources
/// are read in parallel, and through the cache.
llvm::Error
readWithClang(const SourceList &Sources, llvm::ArrayRef<std::string> Functions,
              llvm::function_ref<void(size_t, AdoptionReport &)> Visit);

} // namespace consthash

#endif

// What differs, for the command alone, between the supported versions of LLVM.

#ifndef CONSTHASH_TOOL_DRIVER_VERSIONS_H
#define CONSTHASH_TOOL_DRIVER_VERSIONS_H

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/ThreadPool.h"

namespace consthash::compat {

#if LLVM_VERSION_MAJOR < 19
using ThreadPool = llvm::ThreadPool;
#else
using ThreadPool = llvm::DefaultThreadPool;
#endif

} // namespace consthash::compat

#endif

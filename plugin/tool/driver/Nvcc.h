// nvcc has the host's compiler preprocess a source once for the host and once
// for each GPU, with other macros each time. Its own -E shows only one of
// those.

#ifndef CONSTHASH_TOOL_DRIVER_NVCC_H
#define CONSTHASH_TOOL_DRIVER_NVCC_H

#include "tool/driver/CompileCommand.h"

namespace consthash {

/// The commands that read \p Source when \p Build runs, each with it as the
/// last argument. For any compiler but nvcc, that is just \p Build.
llvm::Expected<std::vector<CompileCommand>>
listPasses(const CompileCommand &Build, const Argument &Source);

} // namespace consthash

#endif

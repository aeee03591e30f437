// As much of an MSVC-style command line as it takes to find its sources, its
// object and its include path. clang-cl itself reads the rest: see Passes.h.

#ifndef CONSTHASH_TOOL_DRIVER_MSVCOPTIONS_H
#define CONSTHASH_TOOL_DRIVER_MSVCOPTIONS_H

#include "tool/driver/CompileCommand.h"

namespace consthash {

/// Takes one input, or one option with its value, from \p Rest.
Argument takeMsvcArgument(llvm::ArrayRef<std::string> &Rest);

} // namespace consthash

#endif

// Drivers whose commands a scan does not adapt, but asks what they would run.
//
// nvcc has the host's compiler preprocess a source once for the host and once
// for each GPU, with other macros each time. Its own -E shows only one of those
// *passes*. clang-cl has one pass, in which MSVC's options have become Clang's.

#ifndef CONSTHASH_TOOL_DRIVER_PASSES_H
#define CONSTHASH_TOOL_DRIVER_PASSES_H

#include "tool/driver/CompileCommand.h"
#include <optional>

namespace consthash {

/// The command that prints the steps of \p Build on standard error, and runs
/// none. Gives nothing for a driver that needs no asking.
std::optional<CompileCommand> dryRunOf(const CompileCommand &Build);

/// Those of the printed \p Steps that read \p Source, each with it as the last
/// argument. There is at least one.
llvm::Expected<std::vector<CompileCommand>>
readPasses(const CompileCommand &Build, const Argument &Source,
           llvm::StringRef Steps);

} // namespace consthash

#endif

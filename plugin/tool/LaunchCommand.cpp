// `consthash launch`: a compiler's command, run with every HASH folded.

#include "tool/Subcommands.h"
#include "tool/io/Report.h"
#include "tool/launch/Launch.h"

using namespace llvm;

namespace consthash {

static Expected<int> run(const Arguments &Args) {
  if (Args.Rest.empty())
    return errorAt({}, "launch needs a compiler and its arguments");
  return runLaunch(Args.Rest);
}

const Subcommand LaunchCommand = {
    "launch",
    "COMPILER ARGUMENTS...",
    "Compile with every HASH folded, on a compiler that has no plugin.",
    {},
    run};

} // namespace consthash

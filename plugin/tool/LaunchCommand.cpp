// `consthash launch`: a compiler's command, run with every HASH folded.

#include "tool/Subcommands.h"
#include "tool/io/Report.h"
#include "tool/launch/Launch.h"

using namespace llvm;

namespace consthash {

static constexpr Option NoLinkCheckOption = {
    "--no-link-check", nullptr, "leave the link check's symbols out", false};
static constexpr Option RecordOption = {
    "--record", "DIR", "keep the names for a later scan -p DIR", false};

static Expected<int> run(const Arguments &Args) {
  if (Args.Rest.empty())
    return errorAt({}, "launch needs a compiler and its arguments");
  return runLaunch(Args.Rest, {!Args.has(NoLinkCheckOption),
                               Args.value(RecordOption).str()});
}

static const Option Options[] = {NoLinkCheckOption, RecordOption};

const Subcommand LaunchCommand = {
    "launch", "[--no-link-check] [--record DIR] COMPILER ARGUMENTS...",
    "Compile with every HASH folded, on a compiler that has no plugin.",
    Options, run};

} // namespace consthash

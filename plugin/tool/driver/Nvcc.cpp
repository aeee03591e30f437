#include "tool/driver/Nvcc.h"
#include "tool/driver/Process.h"
#include "tool/io/Report.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace consthash {

Expected<std::vector<CompileCommand>> listPasses(const CompileCommand &Build,
                                                 const Argument &Source) {
  if (Build.compilerName() != "nvcc")
    return std::vector{Build.withOnly(Source)};

  CompileCommand DryRun = Build;
  DryRun.Wrappers.clear();
  DryRun.Arguments.push_back({Role::Other, {"--dryrun"}});
  Expected<Captured> Steps = runCaptured(DryRun.words(), Build.Folder);
  if (!Steps)
    return Steps.takeError();

  std::vector<CompileCommand> Passes;
  for (StringRef Step : split(Steps->Errors, '\n')) {
    std::optional<Words> Line;
    if (!Step.consume_front("#$ ") || !(Line = splitShellCommand(Step)) ||
        !is_contained(*Line, Source.Value))
      continue;
    Expected<CompileCommand> Pass = CompileCommand::parse(*Line, Build.Folder);
    if (!Pass)
      return Pass.takeError();
    Pass->Environment = Build.Environment;
    // Later steps name the source too, but read what these have written.
    if (Pass->hasWord("-D__NVCC__"))
      for (const Argument &Input : Pass->sources())
        if (Input.Value == Source.Value)
          Passes.push_back(Pass->withOnly(Input));
  }
  StringRef Said = StringRef(Steps->Errors).trim();
  if (Steps->Status || Passes.empty())
    return errorAt({resolvePath(Build.Folder, Source.Value)},
                   "nvcc --dryrun does not show how this is preprocessed: " +
                       quoteText(Said.substr(Said.rfind('\n') + 1)));
  return Passes;
}

} // namespace consthash

#include "tool/driver/Passes.h"
#include "tool/io/Report.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace consthash {

std::optional<CompileCommand> dryRunOf(const CompileCommand &Build) {
  bool IsNvcc = Build.compilerName() == "nvcc";
  if (!IsNvcc && !Build.isClangCl())
    return std::nullopt;
  CompileCommand DryRun = Build;
  DryRun.Wrappers.clear();
  DryRun.Arguments.insert(DryRun.Arguments.begin(),
                          {Role::Other, {IsNvcc ? "--dryrun" : "-###"}});
  return DryRun;
}

/// With /Yu, the source still includes the header, whose text is then read.
static void dropMsvcPrecompiledHeader(CompileCommand &Pass) {
  erase_if(Pass.Arguments, [](const Argument &Option) {
    StringRef Word = Option.Spelling.front();
    return Option.is({Role::IncludePrecompiled}) ||
           Word.consume_front("-pch-through-");
  });
}

Expected<std::vector<CompileCommand>> readPasses(const CompileCommand &Build,
                                                 const Argument &Source,
                                                 StringRef Steps) {
  std::vector<CompileCommand> Passes;
  for (StringRef Step : split(Steps, '\n')) {
    Step.consume_front("#$ ");
    std::optional<Words> Line = splitShellCommand(Step);
    // Later steps may name the source too, but read what these have written.
    if (!Line || !is_contained(*Line, Source.Value) ||
        !(is_contained(*Line, "-D__NVCC__") || is_contained(*Line, "-cc1")))
      continue;
    Expected<CompileCommand> Pass = CompileCommand::parse(*Line, Build.Folder);
    if (!Pass)
      return Pass.takeError();
    Pass->Environment = Build.Environment;
    dropMsvcPrecompiledHeader(*Pass);
    for (const Argument &Input : Pass->sources())
      if (Input.Value == Source.Value)
        Passes.push_back(Pass->withOnly(Input));
  }
  StringRef Said = Steps.trim();
  if (Passes.empty())
    return errorAt({resolvePath(Build.Folder, Source.Value)},
                   quoteText(Build.Compiler) +
                       " does not show how it would preprocess this: " +
                       quoteText(Said.substr(Said.rfind('\n') + 1)));
  return Passes;
}

} // namespace consthash

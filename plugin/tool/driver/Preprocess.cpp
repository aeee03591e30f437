#include "tool/driver/Preprocess.h"
#include "tool/driver/Process.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace consthash {

void preferHeaderSource(CompileCommand &Command) {
  // CMake passes the header right after its precompiled form.
  std::vector<Argument> &All = Command.Arguments;
  for (size_t I = 0; I + 1 < All.size(); ++I)
    if (All[I].is({Role::IncludePrecompiled}) &&
        All[I + 1].is({Role::Include}) &&
        StringRef(All[I].Value).contains(All[I + 1].Value))
      All.erase(All.begin() + I);
}

CompileCommand withoutOutputs(const CompileCommand &Build,
                              const Argument &Source) {
  CompileCommand Bare = Build.withOnly(Source);
  Bare.Wrappers.clear();
  Bare.remove({Role::Output, Role::Stage, Role::Query, Role::Dependencies,
               Role::DependencyFile, Role::DependencyTarget,
               Role::DependencyOption, Role::SideEffect, Role::Plugin});
  preferHeaderSource(Bare);
  return Bare;
}

CompileCommand markingCommand(const CompileCommand &Build,
                              const Argument &Source) {
  CompileCommand Marking = withoutOutputs(Build, Source);
  // Warnings are for the real compile to give.
  Words Added = {"-E", "-w", "-DCONSTHASH_DETAIL_MARK"};
  if (Build.find(Role::Plugin))
    Added.emplace_back("-DCONSTHASH_DETAIL_MARK_AS_PLUGIN");
  Marking.Arguments.insert(Marking.Arguments.end() - 1, {Role::Stage, Added});
  return Marking;
}

Error Preprocessed::failure() const {
  errs() << Messages;
  return errorAt({Source}, "the preprocessor failed, with status " +
                               std::to_string(Status));
}

Expected<Preprocessed> preprocess(const CompileCommand &Marking) {
  Expected<Captured> Run = runCaptured(Marking.words(), Marking.Folder);
  if (!Run)
    return Run.takeError();
  std::string Source =
      resolvePath(Marking.Folder, Marking.Arguments.back().Value);
  // Even an empty source starts with a line marker. With none, names or changes
  // to headers would be missed.
  if (Run->Status == 0 && StringRef(Run->Output).take_front() != "#")
    return errorAt({Source}, quoteText(Marking.Compiler) +
                                 " printed no line markers for -E");
  bool FailedToStart = Run->Output.empty();
  Markers Found = readMarkers(std::move(Run->Output), Marking.Folder);
  Found.Included.push_back(StringRef(Source).copy(Found.Storage));
  return Preprocessed{std::move(Source), Run->Status, std::move(Run->Errors),
                      std::move(Found), FailedToStart};
}

} // namespace consthash

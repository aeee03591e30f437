#include "tool/driver/Preprocess.h"
#include "tool/driver/Process.h"
#include "tool/io/ScratchFile.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace consthash {

void preferHeaderSource(CompileCommand &Command) {
  std::vector<Argument> &All = Command.Arguments;
  for (size_t I = 0; I + 1 < All.size(); ++I)
    if (All[I].is({Role::IncludePrecompiled}) &&
        namesItsSource(All[I], All[I + 1]))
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
  Marking.addBeforeInput({Role::Stage, {"-E", "-w"}});
  Marking.addBeforeInput({Role::Other, {MarkOption.str()}});
  if (Build.find(Role::Plugin))
    Marking.addBeforeInput(
        {Role::Other, {"-DCONSTHASH_DETAIL_MARK_AS_PLUGIN"}});
  return Marking;
}

Error Preprocessed::failure() const {
  errs() << Messages;
  return errorAt({Source}, "the preprocessor failed, with status " +
                               std::to_string(Status));
}

static void addPrelude(CompileCommand &Marking, const std::string &Path) {
  Argument Include = {Role::Include, {"-include", Path}, Path};
  if (!Marking.hasWord("-fpch-preprocess"))
    return Marking.prepend(Include);
  auto Header = find_if(Marking.Arguments, isInclude);
  assert(Header != Marking.Arguments.end() && "no header to load");
  Marking.Arguments.insert(Header + 1, Include);
}

Expected<Preprocessed> preprocess(CompileCommand Marking, StringRef Prelude) {
  std::optional<SharedFile> PreludeFile;
  if (!Prelude.empty()) {
    Expected<SharedFile> File = SharedFile::create("prelude.h", Prelude);
    if (!File)
      return File.takeError();
    addPrelude(Marking, PreludeFile.emplace(std::move(*File)).path());
  }
  Expected<Captured> Run = runCaptured(Marking.words(), Marking.Folder);
  if (!Run)
    return Run.takeError();
  StringRef Spelled = Marking.Arguments.back().Value;
  std::string Source = resolvePath(Marking.Folder, Spelled);
  // Even an empty source starts with a line marker. With none, names or changes
  // to headers would be missed.
  if (Run->Status == 0 && StringRef(Run->Output).take_front() != "#")
    return errorAt({Source}, quoteText(Marking.Compiler) +
                                 " printed no line markers for -E");
  bool FailedToStart = Run->Output.empty();
  Markers Found = readMarkers(std::move(Run->Output));
  if (PreludeFile)
    erase_if(Found.Included, [Path = resolvePath("", PreludeFile->path())](
                                 StringRef File) { return File == Path; });
  Found.Included.push_back(Spelled.copy(Found.Storage));
  return Preprocessed{std::move(Source), Run->Status, std::move(Run->Errors),
                      std::move(Found), FailedToStart};
}

} // namespace consthash

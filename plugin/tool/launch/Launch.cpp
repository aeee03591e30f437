// Splits a call into runs of the compiler, since each source has its own
// values.

#include "tool/launch/Launch.h"
#include "tool/driver/Process.h"
#include "tool/io/ScratchFile.h"
#include "tool/launch/DependencyFile.h"
#include "tool/launch/FoldedSource.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace consthash {

static Argument output(const std::string &Path) {
  return {Role::Output, {"-o", Path}, Path};
}

/// Like a driver, this goes on after a source that fails.
static Expected<int> compileEach(const CompileCommand &Call,
                                 ArrayRef<FoldedSource> Sources) {
  int Worst = 0;
  const FoldedSource *Next = Sources.begin();
  for (const Argument &Input : Call.Arguments) {
    if (!Input.isCompiled())
      continue;
    CompileCommand Step = Call.withOnly(Input);
    Expected<int> Status =
        Input.mayHoldNames() ? Next++->compile(Step) : runVisibly(Step.words());
    if (!Status)
      return Status;
    Worst = std::max(Worst, *Status);
  }
  return Worst;
}

/// GCC names a source's coverage notes and split debug information after the
/// program and the source. An object of that name puts them in the same place.
static Expected<ScratchFile> createObject(StringRef Program, StringRef Source) {
  std::string Stem = (Program == "a.out" ? "a" : Program).str();
  if (sys::fs::exists(Program) && !sys::fs::is_regular_file(Program))
    Stem = temporaryPath("consthash");
  return ScratchFile::create(Stem + "-" + sys::path::stem(Source), ".o");
}

static Expected<int> compileThenLink(const CompileCommand &Call,
                                     ArrayRef<FoldedSource> Sources) {
  const Argument *Output = Call.find(Role::Output);
  std::string Program = Output ? Output->Value : "a.out", Rules;
  bool WantsRules =
      Call.find(Role::Dependencies) || Call.find(Role::DependencyFile);
  std::vector<ScratchFile> Objects;
  int Worst = 0;
  CompileCommand Link = Call;
  const FoldedSource *Next = Sources.begin();
  for (Argument &Input : Link.Arguments) {
    if (!Input.mayHoldNames())
      continue;
    Expected<ScratchFile> Object = createObject(Program, Input.Value);
    if (!Object)
      return Object.takeError();
    std::string Path = Objects.emplace_back(std::move(*Object)).path();
    CompileCommand Step = Call.withOnly(Input);
    Step.remove({Role::Output, Role::LinkOption});
    Step.prepend({Role::Stage, {"-c"}});
    Step.prepend(output(Path));
    Expected<int> Status = Next++->compile(Step);
    if (!Status)
      return Status;
    Worst = std::max(Worst, *Status);

    if (WantsRules) {
      std::string File = dependencyFiles(Step).front(), Own = readRules(File);
      if (!Own.empty())
        sys::fs::remove(File);
      Rules +=
          Call.find(Role::DependencyTarget) ? Own : withTarget(Own, Program);
    }
    if (Input.is({Role::Source}))
      Input = {Role::LinkInput, {Path}, Path};
  }

  if (!Rules.empty())
    if (Error Failure = writeRules(dependencyFiles(Call).front(), Rules))
      return Failure;
  if (Worst)
    return Worst;
  Link.remove({Role::Header, Role::Dependencies, Role::DependencyFile,
               Role::DependencyTarget, Role::DependencyOption});
  return runVisibly(Link.words());
}

static Expected<int> compileAll(const CompileCommand &Call,
                                ArrayRef<FoldedSource> Sources) {
  if (Sources.size() == 1)
    return Sources.front().compile(Call);
  bool Links = !Call.find(Role::Stage) && Call.find(Role::Source);
  // The compiler refuses one output for several sources in its own words.
  if ((!Links && Call.find(Role::Output)) ||
      all_of(Sources, std::mem_fn(&FoldedSource::isPlain)))
    return FoldedSource::compileWithoutValues(Call);
  return Links ? compileThenLink(Call, Sources) : compileEach(Call, Sources);
}

Expected<int> runLaunch(ArrayRef<const char *> Command, LaunchOptions Options) {
  Words Line(Command.begin(), Command.end());
  Expected<CompileCommand> Call = CompileCommand::parse(Line, "");
  if (!Call)
    return Call.takeError();
  std::vector<Argument> Inputs = Call->sources();
  // The plugin does all of this itself.
  if (Inputs.empty() || Call->find(Role::Query) || Call->find(Role::Plugin))
    return becomeProgram(Line);
  if (Error Failure = Call->checkDriver())
    return Failure;
  if (any_of(Inputs, [](const Argument &Input) { return Input.Value == "-"; }))
    if (Error Failure = keepStandardInput())
      return Failure;

  if (Options.BuildFolder.empty() && sys::fs::exists("compile_commands.json"))
    Options.BuildFolder = ".";
  DeferredStop Stop;
  // Starting a tick ago spares the wait for files to settle.
  ScanCache Cache(cacheFolderFor(Options.BuildFolder),
                  std::chrono::system_clock::now() - ScanCache::Tick);
  NameReader Reader(Cache, Purpose::Launch);
  std::vector<FoldedSource> Sources;
  bool HasFindings = false;
  for (const Argument &Input : Inputs) {
    Expected<FoldedSource> Source =
        FoldedSource::prepare(Reader, *Call, Input, Options.HasLinkCheck);
    if (!Source)
      return Source.takeError();
    HasFindings |= Source->reportFindings();
    Sources.push_back(std::move(*Source));
  }
  if (HasFindings)
    return ExitFindings;

  Expected<int> Status = compileAll(*Call, Sources);
  if (Status && *Status == 0 && !Options.BuildFolder.empty())
    for (auto [Input, Source] : zip(Inputs, Sources))
      Reader.record(Source.names(), Call->outputOf(Input));
  return Status;
}

} // namespace consthash

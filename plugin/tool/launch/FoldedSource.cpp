#include "tool/launch/FoldedSource.h"
#include "tool/driver/Process.h"
#include "tool/io/ScratchFile.h"
#include "tool/launch/DependencyFile.h"
#include "tool/launch/LinkCheck.h"
#include "tool/launch/ValuesHeader.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace consthash {

static constexpr StringLiteral SystemHeader =
    "#if defined(__GNUC__) && !defined(__TINYC__)\n"
    "#pragma GCC system_header\n"
    "#endif\n";

/// GCC loads a precompiled header only if nothing was included before it. This
/// costs ccache its direct mode, so it is included only where that matters.
static constexpr StringLiteral NoHeader = "/dev/null";

Expected<FoldedSource> FoldedSource::prepare(NameReader &Reader,
                                             const CompileCommand &Build,
                                             const Argument &Source,
                                             bool WantsLinkCheck) {
  sys::TimePoint<> Start = std::chrono::system_clock::now();
  Expected<SourceNames> Names = Reader.read(Build, Source, "");
  if (!Names)
    return Names.takeError();
  FoldedSource Folded(std::move(*Names), Source);
  const Markers &Found = Folded.Names.Run.Found;
  if (Found.has(Trait::IsMarked) && !Found.has(Trait::Launchable))
    return errorAt({Source.Value},
                   "launch cannot fold names for " + quoteText(Build.Compiler) +
                       "; it serves GCC, Clang and tcc, and other compilers "
                       "can use the header alone");
  Folded.collectNames();
  if (Folded.Places.empty() || !Found.Refusals.empty())
    return Folded;

  Folded.stampFiles(Start);
  if (Error Failure = Folded.findValues())
    return Failure;
  // Each source lists a header's names itself, with the pairs that it allows.
  if (WantsLinkCheck && !Source.is({Role::Header}) &&
      canCarryLinkCheck(Build, Found))
    Folded.Values += writeLinkCheck(Folded.Table);
  return Folded;
}

void FoldedSource::collectNames() {
  for (const Markers *Part :
       {Names.Header.get(), &std::as_const(Names.Run.Found)}) {
    if (!Part)
      continue;
    for (const AllowedPair &Pair : Part->Allowed)
      Table.allow(Pair.First, Pair.Second);
    Table.reserve(Places.size() + Part->Sites.size());
    for (const Site &Use : Part->Sites)
      if (Table.insert(Use.Used).second)
        Places.push_back({Use.File, Use.Line});
  }
}

void FoldedSource::stampFiles(sys::TimePoint<> Start) {
  for (StringRef File : Names.Run.Found.Included) {
    FileStamp Stamp(File);
    // A time that is still to come is a skewed clock, and no change.
    bool HasJustChanged = Stamp.Changed > Start &&
                          Stamp.Changed <= std::chrono::system_clock::now();
    Stamps.push_back(HasJustChanged ? std::nullopt : std::optional(Stamp));
  }
}

/// Adds the values with \p Keys counted, unless that changes the code.
Expected<bool> FoldedSource::tryCounting(ArrayRef<const Site *> Keys) {
  const Markers &Found = Names.Run.Found;
  std::string Counting = writeCounting(Keys);
  Expected<Preprocessed> Run =
      preprocess(Names.Marking, Found.stopClock() + Counting);
  if (!Run)
    return Run.takeError();
  const Markers &Counted = Run->Found;
  if (Run->Status != Names.Run.Status || Counted.Tokens != Found.Tokens ||
      !Counted.hasSameNames(Found) || !findKeysToCount(Counted).Needed.empty())
    return false;
  Values += "#define CONSTHASH_DETAIL_HAS_COUNTED\n" + Counting +
            writeValues(Counted);
  return true;
}

Error FoldedSource::findValues() {
  const Markers &Found = Names.Run.Found;
  if (any_of(Found.Sites,
             [&](const Site &Use) { return Found.isClockIn(Use.Used.Text); }))
    Values += Found.stopClock();

  KeysToCount Keys = findKeysToCount(Found);
  // The sources that will load a header cannot be asked whether they mind.
  if (Source.is({Role::Header}) || Keys.Wanted.size() == Keys.Needed.size())
    Keys.Wanted.clear();
  for (const auto &Attempt : {Keys.Wanted, Keys.Needed})
    if (!Attempt.empty())
      if (Expected<bool> IsCounted = tryCounting(Attempt);
          !IsCounted || *IsCounted)
        return IsCounted.takeError();
  if (Keys.Needed.empty()) {
    Values += writeValues(Found);
    return Error::success();
  }

  const Site &First = *Keys.Needed.front();
  const Site &Other = *find_if(reverse(Found.Sites), [&](const Site &Use) {
    return Use.Key == First.Key && Use.Used.Text != First.Used.Text;
  });
  return errorAt({First.File, First.Line},
                 "on this compiler, launch needs __COUNTER__ to tell this name "
                 "from " +
                     quoteText(Other.Used.Text) + " in " +
                     escapeText(Other.File) +
                     ", which has the same line number, and that would change "
                     "what the code gets from __COUNTER__; put the names on "
                     "lines of their own, or compile this file without launch");
}

bool FoldedSource::reportFindings() const {
  const Preprocessed &Run = Names.Run;
  if (Run.Found.Refusals.empty())
    return reportCollisions(Table, Places);
  // The compiler's error may be their cause.
  if (Run.Status)
    errs() << Run.Messages;
  reportFailure(Run.Found.refusalErrors());
  return true;
}

/// Whether GCC may find a precompiled form of the first file that the source
/// includes. That comes first or second, after the C library's own.
static bool mayIncludePrecompiled(const CompileCommand &Command,
                                  const Argument &Source,
                                  const Markers &Found) {
  Words Candidates;
  for (StringRef File : ArrayRef<StringRef>(Found.Included).take_front(2)) {
    Candidates.push_back((File + ".gch").str());
    for (const Argument &Option : Command.Arguments)
      if (Option.is({Role::IncludeFolder}))
        Candidates.push_back(
            resolvePath(Option.Value, sys::path::filename(File)) + ".gch");
  }
  return any_of(Candidates, [&](const std::string &Path) {
    return sys::fs::exists(Path) &&
           !sys::fs::equivalent(Path, Command.outputOf(Source));
  });
}

/// Makes the compile load the precompiled header just if the names were read
/// after it, and read its text otherwise.
void FoldedSource::choosePrecompiledHeader(CompileCommand &Command) const {
  const Markers &Found = Names.Run.Found;
  if (Names.Header) {
    // If it has our header, no #include will get as far as launched.h again.
    if (auto Path = findToolHeader(*Names.Header, "launched.h")) {
      auto Loads = find_if(Command.Arguments, [](const Argument &Option) {
        return Option.is({Role::Include, Role::IncludePrecompiled});
      });
      Command.Arguments.insert(Loads + 1, {Role::Other, {"-include", *Path}});
    }
    return;
  }
  if (Names.Precompiled) {
    preferHeaderSource(Command);
    Names.Precompiled->nameSourceIn(Command);
    if (Found.has(Trait::IsClang))
      hideIncludesFromDriver(Command);
  }
  if (Found.has(Trait::IsGcc) &&
      (Names.Precompiled || mayIncludePrecompiled(Command, Source, Found)))
    Command.prepend({Role::Other, {"-include", NoHeader.str()}});
}

/// Runs the checks of launched.h that the real compile leaves out. If they fail
/// it gets them after all, and so fails in the compiler's own words.
static Error checkInTrial(CompileCommand &Command) {
  Argument WithChecks = {Role::Other, {"-DCONSTHASH_DETAIL_TRIAL"}};
  CompileCommand Trial = withoutOutputs(Command, Command.sources().front());
  Trial.remove({Role::LinkOption});
  Trial.prepend(WithChecks);
  Trial.prepend({Role::Stage, {"-c", "-o", "/dev/fd/1"}});
  Expected<Captured> Result = runCaptured(Trial.words(), "");
  if (Result && Result->Status)
    Command.prepend(WithChecks);
  return Result.takeError();
}

/// Makes \p Command use launched.h, with a header of \p Values.
static Expected<SharedFile> addValues(CompileCommand &Command,
                                      StringRef Values) {
  Expected<SharedFile> Header =
      SharedFile::create(ValuesHeaderName, (SystemHeader + Values).str());
  if (!Header)
    return Header;
  Command.prepend({Role::Other, {LaunchOption.str(), "-I" + Header->folder()}});
  // Debug information for macros lists every header.
  if (Command.hasWord("-g3") || Command.hasWord("-ggdb3") ||
      Command.hasWord("-fdebug-macro"))
    Command.Arguments.push_back(
        {Role::Other, {"-fdebug-prefix-map=" + Header->folder() + "=."}});
  return Header;
}

static Expected<int> runAndMendRules(const CompileCommand &Command) {
  Expected<int> Status = runVisibly(Command.words());
  if (!Status)
    return Status;
  // ccache may write it as a relative path, such as ../../dev/null.
  StringRef NoHeaderName = NoHeader.ltrim('/');
  // A compile that fails may still have written its rules.
  for (const std::string &Path : dependencyFiles(Command)) {
    std::string Old = readRules(Path),
                New = withoutPrerequisite(
                    withoutPrerequisite(Old, ValuesHeaderName), NoHeaderName);
    if (New != Old)
      if (Error Failure = writeRules(Path, New))
        return Failure;
  }
  return Status;
}

Expected<int> FoldedSource::compileWithoutValues(CompileCommand Command) {
  Expected<SharedFile> Header = addValues(Command, "");
  return Header ? runAndMendRules(Command) : Header.takeError();
}

Error FoldedSource::checkAgreement() const {
  if (Names.Run.Status)
    return Names.Run.failure();
  for (auto [File, Stamp] : zip(Names.Run.Found.Included, Stamps))
    if (!Stamp || Stamp->Fields != FileStamp(File).Fields)
      return errorAt({File}, "this file changed during the compile, so its "
                             "names may have too; compile again");
  return Error::success();
}

Expected<int> FoldedSource::compile(CompileCommand Command) const {
  const Preprocessed &Run = Names.Run;
  if (Run.FailedToStart) {
    errs() << Run.Messages;
    return Run.Status;
  }
  choosePrecompiledHeader(Command);
  Expected<SharedFile> Header = addValues(Command, Values);
  if (!Header)
    return Header.takeError();
  // Clang's precompiled header would otherwise need the file later.
  if (Source.is({Role::Header}) && Run.Found.has(Trait::IsClang) &&
      Run.Found.has(Trait::ComparesText))
    Command.prepend(
        {Role::Other, {"-Xclang", "-fmodules-embed-file=" + Header->path()}});
  if (Run.Found.has(Trait::EmitsMeasuredText) && !Places.empty())
    if (Error Failure = checkInTrial(Command))
      return Failure;

  // If the preprocessor failed later, so should this, with all of its
  // diagnostics.
  Expected<int> Status = runAndMendRules(Command);
  if (!Status || *Status)
    return Status;
  if (Error Failure = checkAgreement()) {
    // So that make does not take a doubtful output for a good one.
    if (std::string Output = Command.outputOf(Source);
        sys::fs::is_regular_file(Output) && !Command.hasWord("-fsyntax-only"))
      sys::fs::remove(Output);
    return Failure;
  }
  return Status;
}

} // namespace consthash

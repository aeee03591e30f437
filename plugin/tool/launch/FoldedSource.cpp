#include "tool/launch/FoldedSource.h"
#include "tool/driver/Process.h"
#include "tool/io/ScratchFile.h"
#include "tool/launch/DependencyFile.h"
#include "tool/launch/ValuesHeader.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace consthash {

/// Clang's driver warns of a precompiled header that is not included first. It
/// does not look for one behind -Xpreprocessor, which keeps the order.
static void hidePrecompiledHeaders(CompileCommand &Command) {
  auto IsForDriver = [](const Argument &Option) {
    return Option.is({Role::Include}) && Option.Spelling.front()[1] != 'X';
  };
  if (any_of(Command.Arguments, [&](const Argument &Option) {
        return IsForDriver(Option) && (sys::fs::exists(Option.Value + ".gch") ||
                                       sys::fs::exists(Option.Value + ".pch"));
      }))
    for (Argument &Option : make_filter_range(Command.Arguments, IsForDriver))
      Option.Spelling = {"-Xpreprocessor", "-include", "-Xpreprocessor",
                         Option.Value};
}

/// Writes \p Text to a header that \p Command then reads before any other. That
/// also makes GCC read a precompiled header's source in its place.
static Expected<ScratchFile> includeFirst(CompileCommand &Command,
                                          StringRef Text, StringRef Source) {
  uint64_t Digest = xxHash64(Text) ^ xxHash64(Source);
  Expected<ScratchFile> Header = ScratchFile::create(
      temporaryPath("consthash-" + utohexstr(Digest)), ".h", Text);
  if (Header)
    Command.prepend({Role::Other, {"-include", Header->path()}});
  return Header;
}

Expected<FoldedSource> FoldedSource::prepare(const CompileCommand &Build,
                                             const Argument &Source) {
  sys::TimePoint<> Start = std::chrono::system_clock::now();
  CompileCommand Marking = markingCommand(Build, Source);
  Expected<Preprocessed> Run = preprocess(Marking);
  if (!Run)
    return Run.takeError();
  FoldedSource Folded(std::move(*Run));
  if (!Folded.Run.Found.Sites.empty() && Folded.Run.Found.Refusals.empty()) {
    Folded.stampFiles(Start);
    if (Error Failure = Folded.findValues(std::move(Marking)))
      return Failure;
  }
  return Folded;
}

void FoldedSource::stampFiles(sys::TimePoint<> Start) {
  for (StringRef File : Run.Found.Included) {
    FileStamp Stamp(File);
    // A time that is still to come is a skewed clock, and no change.
    bool HasJustChanged = Stamp.Changed > Start &&
                          Stamp.Changed <= std::chrono::system_clock::now();
    Stamps.push_back(HasJustChanged ? std::nullopt : std::optional(Stamp));
  }
}

Error FoldedSource::findValues(CompileCommand Marking) {
  if (const Argument *Header = Marking.find(Role::IncludePrecompiled))
    return errorAt({Header->Value},
                   "launch cannot fold names beside -include-pch; pass the "
                   "header's source with -include");
  std::vector<const Site *> Crowded = findCrowdedSites(Run.Found);
  Values = writePreamble(Run.Found, Crowded);
  if (Crowded.empty()) {
    Values += writeValues(Run.Found);
    return Error::success();
  }

  Expected<ScratchFile> Preamble = includeFirst(Marking, Values, Run.Source);
  if (!Preamble)
    return Preamble.takeError();
  Expected<Preprocessed> Counted = preprocess(Marking);
  if (!Counted)
    return Counted.takeError();
  if (Counted->Status && !Run.Status)
    return Counted->failure();

  const Site &First = *Crowded.front();
  const Site &Other = *find_if(reverse(Run.Found.Sites), [&](const Site &Use) {
    return Use.Key == First.Key && Use.Used.Text != First.Used.Text;
  });
  Place Where = {First.File, First.Line};
  if (Counted->Found.Numbers != Run.Found.Numbers)
    return errorAt(Where, "launch needs __COUNTER__ to tell this name from " +
                              quoteText(Other.Used.Text) + " in " +
                              escapeText(Other.File) +
                              ", which has the same line number. That would "
                              "change a number that the code takes from "
                              "__COUNTER__; move one of the names to another "
                              "line");
  auto IsSame = [](const Site &A, const Site &B) {
    return A.Used.Text == B.Used.Text;
  };
  std::vector<Site> &Sites = Run.Found.Sites, &Again = Counted->Found.Sites;
  if (!findCrowdedSites(Counted->Found).empty() ||
      !std::equal(Sites.begin(), Sites.end(), Again.begin(), Again.end(),
                  IsSame))
    return errorAt(Where, "launch cannot tell this name from another with the "
                          "same line number: the compiler has no __COUNTER__, "
                          "or the names differ between its runs");
  Values += writeValues(Counted->Found);
  return Error::success();
}

bool FoldedSource::reportFindings() const {
  const Markers &Found = Run.Found;
  if (!Found.Refusals.empty()) {
    // The compiler's error may be their cause.
    if (Run.Status)
      errs() << Run.Messages;
    reportFailure(Found.refusalErrors());
    return true;
  }
  NameTable Table;
  std::vector<Place> Places;
  for (const AllowedPair &Pair : Found.Allowed)
    Table.allow(Pair.First, Pair.Second);
  for (const Site &Use : Found.Sites)
    if (Table.insert(Use.Used).second)
      Places.push_back({Use.File, Use.Line});
  return reportCollisions(Table, Places);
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

static void selectLaunchedMacros(CompileCommand &Command) {
  Command.prepend({Role::Other, {"-DCONSTHASH_DETAIL_LAUNCH"}});
}

Expected<int> FoldedSource::compileWithoutValues(CompileCommand Command) {
  selectLaunchedMacros(Command);
  return runVisibly(Command.words());
}

Expected<int> FoldedSource::compileWithValues(CompileCommand Command) const {
  selectLaunchedMacros(Command);
  preferHeaderSource(Command);
  hidePrecompiledHeaders(Command);
  Expected<ScratchFile> Header = includeFirst(Command, Values, Run.Source);
  if (!Header)
    return Header.takeError();
  if (Run.Found.EmitsMeasuredText)
    if (Error Failure = checkInTrial(Command))
      return Failure;
  Expected<int> Status = runVisibly(Command.words());
  if (!Status)
    return Status;
  // A compile that fails may still have written its rules.
  StringRef Name = sys::path::filename(Header->path());
  for (const std::string &Path : dependencyFiles(Command))
    if (std::string Rules = readRules(Path); StringRef(Rules).contains(Name))
      if (Error Failure = writeRules(Path, withoutPrerequisite(Rules, Name)))
        return Failure;
  return Status;
}

Error FoldedSource::checkAgreement() const {
  if (Run.Status)
    return Run.failure();
  for (auto [File, Stamp] : zip(Run.Found.Included, Stamps))
    if (!Stamp || Stamp->Fields != FileStamp(File).Fields)
      return errorAt({File}, "this file changed during the compile, so its "
                             "names may have too; compile again");
  return Error::success();
}

/// So that make does not take a doubtful output for a good one.
static void removeOutput(const CompileCommand &Command, StringRef Source) {
  const Argument *Output = Command.find(Role::Output),
                 *Stage = Command.find(Role::Stage);
  std::string Path, Stem = sys::path::stem(Source).str();
  if (Output)
    Path = Output->Value;
  else if (roleOfInput(Source, "") == Role::Header)
    Path = (Source + ".gch").str();
  else if (!Stage)
    Path = "a.out";
  else if (Stage->Spelling.front() == "-c")
    Path = Stem + ".o";
  else if (Stage->Spelling.front() == "-S")
    Path = Stem + ".s";
  if (sys::fs::is_regular_file(Path))
    sys::fs::remove(Path);
}

Expected<int> FoldedSource::compile(const CompileCommand &Command) const {
  if (Run.FailedToStart) {
    errs() << Run.Messages;
    return Run.Status;
  }
  // If the preprocessor failed later, so should this, with all of its
  // diagnostics.
  Expected<int> Status = Values.empty() ? compileWithoutValues(Command)
                                        : compileWithValues(Command);
  if (!Status || *Status)
    return Status;
  if (Error Failure = checkAgreement()) {
    removeOutput(Command, Run.Source);
    return Failure;
  }
  return Status;
}

} // namespace consthash

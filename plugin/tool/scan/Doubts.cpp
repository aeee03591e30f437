#include "tool/scan/Doubts.h"
#include "tool/driver/Process.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace consthash {

static const Site *findSite(const Markers &Found,
                            function_ref<bool(const Site &)> Matches) {
  auto Use = find_if(Found.Sites, Matches);
  return Use == Found.Sites.end() ? nullptr : &*Use;
}

static const Site *findNameWithClock(const Markers &Found) {
  return findSite(
      Found, [&](const Site &Use) { return Found.isClockIn(Use.Used.Text); });
}

/// Whether the compiler took its time from SOURCE_DATE_EPOCH, as not all do.
static bool followsSourceDate(const Markers &Found) {
  uint64_t Seconds = 0;
  const char *Epoch = std::getenv("SOURCE_DATE_EPOCH");
  if (!Epoch || !to_integer(Epoch, Seconds, 10))
    return false;
  std::string Time;
  raw_string_ostream(Time) << format("%02d:%02d:%02d", int(Seconds / 3600 % 24),
                                     int(Seconds / 60 % 60), int(Seconds % 60));
  return Found.Time == Time;
}

/// A name that may come from __FILE__ or __BASE_FILE__, in a file that the
/// compiler knows by its absolute path.
static const Site *findNameWithPath(const Markers &Found) {
  StringRef Source = Found.Included.back();
  return findSite(Found, [&](const Site &Use) {
    return any_of(ArrayRef<StringRef>({Use.File, Source}), [&](StringRef File) {
      return File.take_front() == "/" &&
             Use.Used.Text.contains(File.rsplit('/').second);
    });
  });
}

static bool hasIgnoredPragmas(const Markers &Found) {
  return Found.has(Trait::IgnoresOptionPragmas) && !Found.OptionPragmas.empty();
}

bool hasDoubts(const Markers &Found) {
  return !Found.UnclearEscapes.empty() || !Found.HeaderUnits.empty() ||
         !Found.OptionPragmas.empty() || findNameWithClock(Found) ||
         findNameWithPath(Found);
}

/// The options that a pragma such as target("avx2,no-sse4") or optimize(2) is
/// short for.
static Words optionsOfPragma(StringRef Pragma) {
  bool IsTarget = Pragma.consume_front("target");
  Pragma.consume_front("optimize");
  SmallVector<StringRef> Items;
  SplitString(Pragma, Items, " \t\"(),");
  Words Options;
  for (StringRef Item : Items) {
    StringRef Start = Item.front() == '-'     ? ""
                      : Item.front() == '+'   ? "-march=armv8-a"
                      : IsTarget              ? "-m"
                      : isDigit(Item.front()) ? "-O"
                      : Item.front() == 'O'   ? "-"
                                              : "-f";
    Options.push_back((Start + Item).str());
  }
  return Options;
}

namespace {
struct DoubtChecker {
  Error fail(const Place &Where, const Twine &Message) const {
    return errorAt({resolvePath(Marking.Folder, Where.File), Where.Line},
                   Message);
  }
  Expected<bool> keepsNames(const Words &Options) const;
  std::string ccacheBaseFolder() const;

  Error checkEscapes() const;
  Error checkClock() const;
  Error checkPragmas() const;
  Error checkPaths() const;
  Error checkHeaderUnits() const;

  const CompileCommand &Build, &Marking;
  const Markers &Found;
  Purpose Goal;
};
} // namespace

/// Whether a run with these further \p Options shows the same names.
Expected<bool> DoubtChecker::keepsNames(const Words &Options) const {
  CompileCommand Changed = Marking;
  Changed.addBeforeInput({Role::Other, Options});
  Expected<Preprocessed> Run = preprocess(Changed, Found.stopClock());
  if (!Run)
    return Run.takeError();
  return Run->Status == 0 && Run->Found.hasSameNames(Found);
}

Error DoubtChecker::checkEscapes() const {
  if (Found.UnclearEscapes.empty())
    return Error::success();
  return fail(Found.UnclearEscapes.front().Where,
              "the compiler and this consthash may not read the escapes "
              "\\N{...} and \\o{...} alike; write the character itself, or its "
              "\\u escape");
}

Error DoubtChecker::checkClock() const {
  const Site *Use = findNameWithClock(Found);
  if (!Use || Goal == Purpose::Launch || followsSourceDate(Found))
    return Error::success();
  return fail({Use->File, Use->Line},
              "this name holds the date or time, so a scan cannot know what "
              "the compiler saw; hash it with consthash_str, or set "
              "SOURCE_DATE_EPOCH if the compiler follows it");
}

Error DoubtChecker::checkPragmas() const {
  if (!hasIgnoredPragmas(Found))
    return Error::success();
  StringSet<> Tried;
  for (const Remark &Pragma : Found.OptionPragmas) {
    Words Options = optionsOfPragma(Pragma.Text);
    if (Options.empty() || !Tried.insert(Pragma.Text).second)
      continue;
    Expected<bool> Kept = keepsNames(Options);
    if (!Kept)
      return Kept.takeError();
    if (!*Kept)
      return fail(Pragma.Where,
                  "names may depend on the macros that #pragma GCC " +
                      escapeText(Pragma.Text) +
                      " changes, and GCC ignores it under -E; compile the "
                      "file with " +
                      escapeText(join(Options, " ")) + " instead");
  }
  return Error::success();
}

/// Empty unless ccache may run this compile. CMake leaves launchers out of its
/// compile database, so a scan has to suspect any ccache that is installed.
std::string DoubtChecker::ccacheBaseFolder() const {
  auto IsCcache = [](StringRef Program) {
    ErrorOr<std::string> Path = sys::findProgramByName(Program);
    SmallString<128> Real;
    return Path && !sys::fs::real_path(*Path, Real) &&
           sys::path::filename(Real) == "ccache";
  };
  if (Goal == Purpose::Launch && none_of(Build.Wrappers, IsCcache) &&
      !IsCcache(Build.Compiler))
    return {};
  for (StringRef Word : Build.Wrappers)
    if (Word.consume_front("base_dir="))
      return Word.str();
  CompileCommand Query = {
      Build.Folder, Build.Environment,
      {},           {},
      "ccache",     {{Role::Other, {"--get-config", "base_dir"}}}};
  Expected<Captured> Answer = runCaptured(Query.words(), Query.Folder);
  if (errorToBool(Answer.takeError()))
    return {};
  return StringRef(Answer->Output).trim().str();
}

Error DoubtChecker::checkPaths() const {
  const Site *Use = findNameWithPath(Found);
  if (!Use)
    return Error::success();
  std::string Base = ccacheBaseFolder();
  auto IsInBase = [&](StringRef File) { return File.consume_front(Base); };
  if (Base.empty() || !(IsInBase(Use->File) || IsInBase(Found.Included.back())))
    return Error::success();
  Expected<bool> Kept = keepsNames({"-D__FILE__=\"\"", "-D__BASE_FILE__=\"\""});
  if (!Kept || *Kept)
    return Kept.takeError();
  return fail({Use->File, Use->Line},
              "this name holds __FILE__, which ccache rewrites when base_dir "
              "is set; write the name out, use __FILE_NAME__, or unset "
              "base_dir");
}

Error DoubtChecker::checkHeaderUnits() const {
  for (const Remark &Import : Found.HeaderUnits) {
    CompileCommand AsText =
        Marking.withOnly({Role::Source, {"/dev/null"}, "/dev/null", "c++"});
    AsText.remove({Role::Include});
    AsText.addBeforeInput({Role::Other, {"-include", Import.Text}});
    // It then reads the headers that this one includes as text too.
    erase_if(AsText.Arguments, [](const Argument &Option) {
      return StringRef(Option.Spelling.front()).take_front(8) == "-fmodule";
    });
    Expected<Preprocessed> Run = preprocess(AsText);
    if (!Run)
      return Run.takeError();
    if (Run->Status || Run->Found.has(Trait::IsMarked))
      return fail(Import.Where,
                  "the header unit " + quoteText(Import.Text) +
                      " may bring HASH, whose uses cannot be read through an "
                      "import; #include it instead");
    if (Error Failure = checkDoubts(Build, AsText, Run->Found, Goal))
      return Failure;
  }
  return Error::success();
}

Error checkDoubts(const CompileCommand &Build, const CompileCommand &Marking,
                  const Markers &Found, Purpose Goal) {
  DoubtChecker Checker = {Build, Marking, Found, Goal};
  for (auto Check : {&DoubtChecker::checkEscapes, &DoubtChecker::checkClock,
                     &DoubtChecker::checkPragmas, &DoubtChecker::checkPaths,
                     &DoubtChecker::checkHeaderUnits})
    if (Error Failure = (Checker.*Check)())
      return Failure;
  return Error::success();
}

} // namespace consthash

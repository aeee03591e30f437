#include "tool/adopt/ClangReader.h"
#include "tool/adopt/Imitation.h"
#include "tool/driver/Process.h"
#include "tool/scan/ReadSources.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include <mutex>

using namespace llvm;

namespace consthash {

static Expected<std::string> findClang() {
  std::string Name = "clang-" + std::to_string(LLVM_VERSION_MAJOR);
  const char *Chosen = std::getenv("CONSTHASH_CLANG");
  for (const std::string &Program :
       Chosen &&*Chosen ? Words{Chosen}
                        : Words{CONSTHASH_LLVM_PREFIX "/bin/clang", Name})
    if (ErrorOr<std::string> Path = sys::findProgramByName(Program);
        Path && sys::fs::can_execute(*Path))
      return absolutePath("", *Path);
  return errorAt({}, "--adopt reads code with " + Name +
                         ", which was not found; install it, or set "
                         "CONSTHASH_CLANG to its path");
}

static Expected<std::string> findPlugin() {
  std::string Command = sys::fs::getMainExecutable("consthash", nullptr);
  std::string Path =
      absolutePath(sys::path::parent_path(Command), "../lib/libconsthash.so");
  if (!sys::fs::exists(Path))
    return errorAt({Path}, "--adopt needs the plugin, which is not here");
  return Path;
}

/// For -x. Clang might not guess as the real compiler does.
static std::string languageOf(const CompileCommand &Command) {
  const Argument &Source = Command.Arguments.back();
  if (!Source.Language.empty())
    return Source.Language;
  return StringSwitch<const char *>(sys::path::extension(Source.Value))
      .Case(".c", Command.compilerName().contains("++") ? "c++" : "c")
      .Case(".h", Command.compilerName().contains("++") ? "c++" : "c")
      .Case(".m", "objective-c")
      .Case(".mm", "objective-c++")
      .Case(".cppm", "c++-module")
      .Case(".ixx", "c++-module")
      .Default("c++");
}

static bool startsWithAny(const Argument &Option,
                          std::initializer_list<StringRef> Prefixes) {
  return any_of(Prefixes, [&](StringRef Prefix) {
    return StringRef(Option.Spelling.front()).consume_front(Prefix);
  });
}

/// Moves what every compiler takes alike from \p Command to the result, and
/// drops what has no bearing on meaning. Many sources share what is left.
static Words takeOwnOptions(CompileCommand &Command) {
  Words Own;
  Command.Arguments.pop_back();
  erase_if(Command.Arguments, [&](const Argument &Next) {
    // The driver would look for a precompiled form, and might find GCC's.
    if (isInclude(Next))
      append_range(Own, Words{"-Xclang", "-include", "-Xclang", Next.Value});
    else if (Next.is({Role::IncludeFolder, Role::IncludePrecompiled}) ||
             startsWithAny(Next, {"-D", "-U", "-imacros", "-fmodule-file="}))
      append_range(Own, Next.Spelling);
    else
      return Next.is({Role::Language, Role::LinkOption}) ||
             (startsWithAny(Next, {"-W", "-pedantic", "-frandom-seed="}) &&
              !startsWithAny(Next, {"-Wp,"}));
    return true;
  });
  return Own;
}

namespace {

struct Reader {
  Expected<Reading> read(const CompileCommand &Build);
  Expected<Imitation> imitate(const CompileCommand &Flags, StringRef Language);

  std::string Clang = {}, Plugin = {};
  Words PluginOptions = {};
  std::mutex Mutex = {};
  std::map<Words, Imitation> Imitations = {};
};

} // namespace

Expected<Imitation> Reader::imitate(const CompileCommand &Flags,
                                    StringRef Language) {
  Words Key = Flags.words();
  Key.push_back(Language.str());
  // A relative path means something else in each folder.
  if (any_of(Key, [](StringRef Word) {
        StringRef Value = Word.contains('=') ? Word.split('=').second : Word;
        return !sys::path::is_absolute(Value) &&
               (Value.contains('/') || Word.contains("sysroot") ||
                Word.contains("specs"));
      }))
    Key.push_back(Flags.Folder);
  std::lock_guard Lock(Mutex);
  if (auto Known = Imitations.find(Key); Known != Imitations.end())
    return Known->second;
  Expected<Imitation> Made = Imitation::of(Flags, Language, Clang);
  if (Made)
    Imitations.emplace(Key, *Made);
  return Made;
}

Expected<Reading> Reader::read(const CompileCommand &Build) {
  std::string Source = Build.Arguments.back().Value;
  std::string Language = languageOf(Build);
  CompileCommand Flags = Build;
  Words Own = takeOwnOptions(Flags);
  Expected<Imitation> Like = imitate(
      Flags,
      StringRef(Language).contains("++") || Language == "cuda" ? "c++" : "c");
  if (!Like)
    return Like.takeError();

  Words Line = Build.Environment;
  if (!Line.empty())
    Line.insert(Line.begin(), "env");
  Line.push_back(Clang);
  // The second also silences what is an error only by Clang's choice.
  for (const Words &Part : {Like->First, Own, Like->Last, PluginOptions,
                            Words{"-w", "-Wno-everything", "-fsyntax-only",
                                  "-x", Language, Source}})
    append_range(Line, Part);
  Expected<Captured> Run = runCaptured(Line, Build.Folder);
  if (Run && Run->Status != 0 && !Like->BuiltinFolders.empty() &&
      StringRef(Run->Errors).contains("file not found")) {
    append_range(Line, Like->BuiltinFolders);
    Run = runCaptured(Line, Build.Folder);
  }
  if (!Run)
    return Run.takeError();

  std::optional<AdoptionReport> Report = AdoptionReport::parse(Run->Output);
  if (Run->Status != 0 || !Report)
    return errorAt({resolvePath(Build.Folder, Source)},
                   "Clang cannot read the adopted names of this source\n" +
                       StringRef(Run->Errors).rtrim());
  Words Files = {Clang, Plugin};
  append_range(Files, std::exchange(Report->Files, {}));
  return Reading{Report->print(), std::move(Files)};
}

Error readWithClang(const SourceList &Sources, ArrayRef<std::string> Functions,
                    function_ref<void(size_t, AdoptionReport &)> Visit) {
  if (Sources.Jobs.empty())
    return Error::success();
  Reader With;
  if (Error Failure = joinErrors(findClang().moveInto(With.Clang),
                                 findPlugin().moveInto(With.Plugin)))
    return Failure;
  With.PluginOptions = {"-fplugin=" + With.Plugin,
                        "-fplugin-arg-consthash-report-sites"};
  for (const std::string &Function : Functions)
    With.PluginOptions.push_back("-fplugin-arg-consthash-adopt=" + Function);

  Expected<std::vector<std::string>> Texts = readSources(
      Sources, With.Clang + " " + join(With.PluginOptions, " "),
      [&](const CompileCommand &Build) { return With.read(Build); });
  if (!Texts)
    return Texts.takeError();
  for (size_t I = 0; I != Texts->size(); ++I) {
    std::optional<AdoptionReport> Report =
        AdoptionReport::parse(std::exchange((*Texts)[I], {}));
    if (!Report)
      return errorAt({Sources.CacheFolder}, "this cache is damaged; delete it");
    Visit(I, *Report);
  }
  return Error::success();
}

} // namespace consthash

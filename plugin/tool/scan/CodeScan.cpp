// Decides which sources a scan covers.

#include "tool/scan/CodeScan.h"
#include "tool/driver/CompileDatabase.h"
#include "tool/driver/Preprocess.h"
#include "tool/io/TextFile.h"
#include "tool/scan/ScanSources.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace consthash {

/// One spelling for a file that need not exist yet.
static std::string comparablePath(StringRef Folder, StringRef Path) {
  SmallString<128> Full(resolvePath(Folder, Path));
  sys::fs::make_absolute(Full);
  sys::path::remove_dots(Full, /*remove_dot_dot=*/true);
  return Full.str().str();
}

static Expected<StringSet<>> readOnlyLists(ArrayRef<std::string> Lists) {
  StringSet<> Paths;
  for (const std::string &List : Lists) {
    Expected<TextFile> Text = TextFile::read(List);
    if (!Text)
      return Text.takeError();
    for (StringRef Line : split(Text->text(), '\n'))
      if (!Line.trim().empty())
        Paths.insert(comparablePath("", Line.rtrim('\r')));
  }
  return Paths;
}

static std::string chooseCacheFolder(StringRef Usual) {
  const char *Chosen = std::getenv("CONSTHASH_CACHE_DIR");
  return Chosen ? Chosen : Usual.str();
}

/// Fails where sources might be missed without a word.
static Error checkReadable(const CompileCommand &Command) {
  for (const Argument &Next : Command.Arguments)
    if (StringRef Name = Next.Spelling.front(); Name.consume_front("@"))
      return errorAt({resolvePath(Command.Folder, Name)},
                     "this response file does not exist");
  return Command.checkDriver();
}

static std::string objectOf(const CompileCommand &Command, StringRef Source) {
  const Argument *Output = Command.find(Role::Output);
  return comparablePath(Command.Folder,
                        Output ? Output->Value
                               : (sys::path::stem(Source) + ".o").str());
}

static ScanJob jobFor(const CompileCommand &Command, const Argument &Source) {
  return {markingCommand(Command, Source), objectOf(Command, Source.Value)};
}

/// Adds the sources of \p Entry that \p Only lists, or all if that is null.
static Error addEntry(const DatabaseEntry &Entry, const StringSet<> *Only,
                      std::vector<ScanJob> &Jobs) {
  Expected<CompileCommand> Command =
      CompileCommand::parse(Entry.Line, Entry.Folder);
  if (!Command)
    return Command.takeError();
  auto IsListed = [&](StringRef Path) {
    return !Only || Only->contains(comparablePath(Entry.Folder, Path));
  };
  const Argument *Output = Command->find(Role::Output);
  bool IsWanted = Output && IsListed(Output->Value);
  if (!IsWanted && !IsListed(Entry.File))
    return Error::success();
  if (Error Failure = checkReadable(*Command))
    return Failure;

  std::vector<Argument> Sources = Command->sources();
  if (Sources.empty() && !Command->find(Role::OtherSource) &&
      roleOfInput(Entry.File, "") == Role::Source)
    return errorAt({resolvePath(Entry.Folder, Entry.File)},
                   "its command in the compile database names no source");
  for (const Argument &Source : Sources)
    if (IsWanted || Sources.size() == 1 || IsListed(Source.Value))
      Jobs.push_back(jobFor(*Command, Source));
  return Error::success();
}

static std::string databasePath(StringRef BuildFolder) {
  return sys::fs::is_regular_file(BuildFolder)
             ? BuildFolder.str()
             : resolvePath(BuildFolder, "compile_commands.json");
}

static std::string cacheBeside(StringRef Database) {
  return chooseCacheFolder(
      resolvePath(sys::path::parent_path(Database), ".consthash-cache"));
}

static Expected<std::vector<DatabaseEntry>> readEntries(StringRef Path) {
  if (!sys::fs::exists(Path))
    return errorAt({Path}, "there is no compile database; CMake writes one "
                           "with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
  Expected<TextFile> Text = TextFile::read(Path);
  if (!Text)
    return Text.takeError();
  return parseCompileDatabase(Text->text(), Path);
}

Error scanObjects(StringRef BuildFolder, ArrayRef<std::string> Objects,
                  function_ref<void(size_t, const ObjectNames &)> Visit,
                  function_ref<bool(size_t, const CompileCommand &)> IsWanted) {
  std::string Path = databasePath(BuildFolder);
  auto Entries = readEntries(Path);
  if (!Entries)
    return Entries.takeError();
  StringMap<CompileCommand> Commands;
  for (const DatabaseEntry &Entry : *Entries) {
    auto Command = CompileCommand::parse(Entry.Line, Entry.Folder);
    if (!Command)
      return Command.takeError();
    Commands[objectOf(*Command, Entry.File)] = *Command;
  }

  std::vector<ScanJob> Jobs;
  std::vector<ObjectNames::Outcome> Outcomes;
  for (const std::string &Object : Objects) {
    auto Found = Commands.find(comparablePath("", Object));
    Outcomes.push_back(
        Found == Commands.end() ? ObjectNames::NoEntry
        : Found->second.sources().empty() ||
                (IsWanted && !IsWanted(Outcomes.size(), Found->second))
            ? ObjectNames::NoNames
            : ObjectNames::Scanned);
    if (Outcomes.back() != ObjectNames::Scanned)
      continue;
    if (Error Failure = checkReadable(Found->second))
      return Failure;
    Jobs.push_back(jobFor(Found->second, Found->second.sources().front()));
  }
  size_t Next = 0;
  auto VisitUnscanned = [&] {
    for (; Next != Objects.size() && Outcomes[Next] != ObjectNames::Scanned;
         ++Next)
      Visit(Next, {Outcomes[Next]});
  };
  VisitUnscanned();
  return scanSources(Jobs, cacheBeside(Path),
                     [&](size_t, const NameParts &Parts) {
                       Visit(Next++, {ObjectNames::Scanned, Parts});
                       VisitUnscanned();
                     });
}

Expected<CodeNames> scanBuildFolder(StringRef BuildFolder,
                                    ArrayRef<std::string> OnlyLists) {
  std::string Path = databasePath(BuildFolder);
  auto Entries = readEntries(Path);
  if (!Entries)
    return Entries.takeError();
  Expected<StringSet<>> Only = readOnlyLists(OnlyLists);
  if (!Only)
    return Only.takeError();

  std::vector<ScanJob> Jobs;
  for (const DatabaseEntry &Entry : *Entries)
    if (Error Failure =
            addEntry(Entry, OnlyLists.empty() ? nullptr : &*Only, Jobs))
      return Failure;
  if (Jobs.empty())
    return errorAt({Path}, OnlyLists.empty()
                               ? "no entry compiles C or C++"
                               : "no entry compiles a C or C++ file that the "
                                 "--only lists name");
  return scanAndMerge(Jobs, cacheBeside(Path));
}

Expected<CodeNames> scanCommand(ArrayRef<const char *> Line) {
  Expected<CompileCommand> Command =
      CompileCommand::parse(Words(Line.begin(), Line.end()), "");
  if (!Command)
    return Command.takeError();
  if (Error Failure = checkReadable(*Command))
    return Failure;
  std::vector<ScanJob> Jobs;
  for (const Argument &Source : Command->sources())
    Jobs.push_back(jobFor(*Command, Source));
  if (Jobs.empty())
    return errorAt({}, "the compiler's command names no C or C++ source");

  SmallString<128> Cache;
  if (sys::path::cache_directory(Cache))
    sys::path::append(Cache, "consthash");
  return scanAndMerge(Jobs, chooseCacheFolder(Cache));
}

} // namespace consthash

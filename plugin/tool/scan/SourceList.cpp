#include "tool/scan/SourceList.h"
#include "tool/driver/CompileDatabase.h"
#include "tool/io/TextFile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace consthash {

/// CMake writes a source's map of C++ modules only when it builds the source.
/// The preprocessor can do without.
static void dropUnbuiltModuleMaps(CompileCommand &Command) {
  erase_if(Command.Arguments, [&](const Argument &Option) {
    StringRef Path = Option.Spelling.front();
    return sys::path::extension(Path) == ".modmap" &&
           (Path.consume_front("@") ||
            Path.consume_front("-fmodule-mapper=")) &&
           !sys::fs::exists(resolvePath(Command.Folder, Path));
  });
}

/// Fails where sources might be missed without a word.
static Error checkReadable(const CompileCommand &Command) {
  for (const Argument &Next : Command.Arguments)
    if (StringRef Name = Next.Spelling.front(); Name.consume_front("@")) {
      std::string Path = resolvePath(Command.Folder, Name);
      return errorAt({Path}, sys::fs::exists(Path)
                                 ? "cannot expand this response file; does "
                                   "one include itself?"
                                 : "this response file does not exist");
    }
  return Command.isClangCl() ? Error::success() : Command.checkDriver();
}

static SourceJob jobFor(const CompileCommand &Command, const Argument &Source) {
  return {Command, Source,
          absolutePath(Command.Folder, Command.outputOf(Source))};
}

/// `ninja -t compdb` lists every step of a build: links, copies and generators
/// too. Those must never be run, even if they name a source.
static bool isCompile(const DatabaseEntry &Entry,
                      const CompileCommand &Command) {
  if (Entry.Output.empty())
    return true;
  StringRef Ending = sys::path::extension(Entry.Output);
  // CMake's search for C++ modules, which a compile of the source follows.
  if (Ending == ".ddi")
    return false;
  static constexpr StringRef Objects[] = {".o",   ".obj", ".lo", ".rel",
                                          ".gch", ".pch", ".pcm"};
  static constexpr StringRef Compilers[] = {"cc", "++", "clang"};
  StringRef Program = sys::path::filename(Command.Compiler);
  return is_contained(Objects, Ending) ||
         any_of(Compilers,
                [&](StringRef Part) { return Program.contains(Part); });
}

namespace {
/// An entry that runs a compiler.
struct Compile {
  /// Absolute. Object is empty if the command has no input.
  std::string File, Object;
  CompileCommand Command;
};

struct Database {
  static Expected<Database> read(StringRef BuildFolder,
                                 ArrayRef<std::string> Wanted);
  Error add(const DatabaseEntry &Entry);

  std::string Path;
  std::vector<Compile> Compiles = {};
  SourceList List = {};
};
} // namespace

Error Database::add(const DatabaseEntry &Entry) {
  if (Entry.Line.empty())
    return Error::success();
  Expected<CompileCommand> Command =
      CompileCommand::parse(Entry.Line, Entry.Folder);
  if (!Command || !isCompile(Entry, *Command))
    return Command.takeError();
  dropUnbuiltModuleMaps(*Command);
  Argument Input = {roleOfInput(Entry.File, ""), {}, Entry.File};
  std::string File = absolutePath(Entry.Folder, Entry.File),
              Object = absolutePath(Entry.Folder, Command->outputOf(Input));
  if (const Argument *Header = Command->find(Role::Header))
    List.PrecompiledHeaders[Object] = absolutePath(Entry.Folder, Header->Value);
  Compiles.push_back({File, Object, std::move(*Command)});
  return Error::success();
}

Expected<Database> Database::read(StringRef BuildFolder,
                                  ArrayRef<std::string> Wanted) {
  Database Read = {sys::fs::is_regular_file(BuildFolder)
                       ? BuildFolder.str()
                       : resolvePath(BuildFolder, "compile_commands.json")};
  if (!sys::fs::exists(Read.Path))
    return errorAt({Read.Path},
                   "there is no compile database; CMake writes one with "
                   "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
  StringRef Folder = sys::path::parent_path(Read.Path);
  Read.List.CacheFolder = cacheFolderFor(Folder.empty() ? "." : Folder);
  Expected<TextFile> Text = TextFile::read(Read.Path);
  if (!Text)
    return Text.takeError();
  auto Entries = parseCompileDatabase(Text->text(), Read.Path, Wanted);
  if (!Entries)
    return Entries.takeError();
  for (const DatabaseEntry &Entry : *Entries)
    if (Error Failure = Read.add(Entry))
      return Failure;
  return Read;
}

/// The inputs that may hold names. It fails if there might be others.
static Expected<std::vector<Argument>> sourcesOf(const Compile &Entry) {
  std::vector<Argument> Sources = Entry.Command.sources();
  // A link, say, whose response file is long gone.
  if (Sources.empty() && roleOfInput(Entry.File, "") != Role::Source)
    return Sources;
  if (Error Failure = checkReadable(Entry.Command))
    return Failure;
  if (Sources.empty() && !Entry.Command.find(Role::OtherSource))
    return errorAt({Entry.File},
                   "its command in the compile database names no source");
  return Sources;
}

static Expected<Words> readOnlyLists(ArrayRef<std::string> Lists) {
  Words Paths;
  for (const std::string &List : Lists) {
    Expected<TextFile> Text = TextFile::read(List);
    if (!Text)
      return Text.takeError();
    SmallVector<StringRef> Lines;
    SplitString(Text->text(), Lines, "\r\n");
    for (StringRef Line : Lines)
      if (!Line.trim().empty())
        Paths.push_back(absolutePath("", Line.trim()));
  }
  return Paths;
}

/// A list may hold what this build does not compile, such as another platform's
/// sources. One that is not even there is a slip, and hides the one meant.
static Error checkListedSources(ArrayRef<std::string> Paths,
                                const Database &Build) {
  StringSet<> Compiled;
  for (const Compile &Entry : Build.Compiles)
    Compiled.insert(Entry.File);
  for (const std::string &Path : Paths)
    if (roleOfInput(Path, "") == Role::Source && !Compiled.contains(Path) &&
        !sys::fs::exists(Path))
      return errorAt({Path}, "an --only list names this source, which does not "
                             "exist and has no entry");
  return Error::success();
}

Expected<SourceList> listBuildFolder(StringRef BuildFolder,
                                     ArrayRef<std::string> OnlyLists) {
  Expected<Words> Paths = readOnlyLists(OnlyLists);
  if (!Paths)
    return Paths.takeError();
  Expected<Database> Build = Database::read(BuildFolder, *Paths);
  if (!Build)
    return Build.takeError();
  if (Error Failure = checkListedSources(*Paths, *Build))
    return Failure;
  StringSet<> Only;
  Only.insert(Paths->begin(), Paths->end());

  for (const Compile &Entry : Build->Compiles) {
    bool IsWhole = OnlyLists.empty() || Only.contains(Entry.Object);
    if (!IsWhole && !Only.contains(Entry.File))
      continue;
    Expected<std::vector<Argument>> Sources = sourcesOf(Entry);
    if (!Sources)
      return Sources.takeError();
    for (const Argument &Source : *Sources)
      if (IsWhole || Sources->size() == 1 ||
          Only.contains(absolutePath(Entry.Command.Folder, Source.Value)))
        Build->List.Jobs.push_back(jobFor(Entry.Command, Source));
  }
  if (Build->List.Jobs.empty())
    return errorAt({Build->Path},
                   OnlyLists.empty()
                       ? "no entry compiles C or C++"
                       : "no entry compiles a C or C++ file that the --only "
                         "lists name");
  return std::move(Build->List);
}

Expected<SourceList> listCommand(ArrayRef<const char *> Line) {
  Expected<CompileCommand> Command =
      CompileCommand::parse(Words(Line.begin(), Line.end()), "");
  if (!Command)
    return Command.takeError();
  if (Error Failure = checkReadable(*Command))
    return Failure;
  SourceList List = {{}, cacheFolderFor("")};
  for (const Argument &Source : Command->sources())
    List.Jobs.push_back(jobFor(*Command, Source));
  if (List.Jobs.empty())
    return errorAt({}, "the compiler's command names no C or C++ source");
  return List;
}

Expected<SourceList>
listObjects(StringRef BuildFolder, ArrayRef<std::string> Objects,
            function_ref<bool(size_t, const CompileCommand &)> IsWanted) {
  Expected<Database> Build = Database::read(BuildFolder, Objects);
  if (!Build)
    return Build.takeError();
  StringMap<const Compile *> EntryOf;
  for (const Compile &Entry : Build->Compiles)
    EntryOf[Entry.Object] = &Entry;

  SourceList &List = Build->List;
  for (size_t I = 0; I != Objects.size(); ++I) {
    const Compile *Entry = EntryOf.lookup(absolutePath("", Objects[I]));
    if (!Entry)
      List.WithNoEntry.push_back(I);
    if (!Entry || (IsWanted && !IsWanted(I, Entry->Command)))
      continue;
    Expected<std::vector<Argument>> Sources = sourcesOf(*Entry);
    if (!Sources)
      return Sources.takeError();
    for (const Argument &Source : *Sources)
      if (Sources->size() == 1 ||
          jobFor(Entry->Command, Source).Object == Entry->Object)
        List.Jobs.push_back({Entry->Command, Source, Entry->Object, I});
  }
  return std::move(List);
}

} // namespace consthash

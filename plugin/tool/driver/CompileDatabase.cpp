#include "tool/driver/CompileDatabase.h"
#include "tool/driver/DriverOptions.h"
#include "tool/io/Json.h"
#include "tool/io/Report.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace consthash {

/// Ninja lists whole lines of shell, such as `cd a && cc -c b.c && touch c`.
/// This keeps the first command that has a source, and follows `cd` up to it.
static void keepCompilerCall(DatabaseEntry &Entry) {
  auto IsSeparator = [](StringRef Word) {
    return Word == "&&" || Word == "||" || Word == ";" || Word == "|";
  };
  auto IsRedirection = [](StringRef Word) {
    return Word.ltrim("12&").consume_front(">");
  };
  auto IsSource = [&](StringRef Word) {
    return Word == Entry.File || roleOfInput(Word, "") == Role::Source;
  };
  for (ArrayRef<std::string> Rest = Entry.Line; !Rest.empty();) {
    ArrayRef<std::string> Call = Rest.take_until(IsSeparator);
    Rest = Rest.drop_front(std::min(Call.size() + 1, Rest.size()));
    if (Call.size() == 2 && Call[0] == "cd") {
      Entry.File = absolutePath(Entry.Folder, Entry.File);
      Entry.Folder = resolvePath(Entry.Folder, Call[1]);
    } else if (Rest.empty() || any_of(Call, IsSource)) {
      // CMake runs clang-tidy and its kin in this way, and then the compiler.
      if (Call.size() > 2 && Call[2] == "__run_co_compile" &&
          is_contained(Call, "--"))
        Call = Call.drop_front(find(Call, "--") - Call.begin() + 1);
      Entry.Line = Call.take_until(IsRedirection).vec();
      return;
    }
  }
}

/// LLVM finds this through the type of \p Entry.
static bool fromJSON(const json::Value &Value, DatabaseEntry &Entry,
                     json::Path Where) {
  json::ObjectMapper Fields(Value, Where);
  std::string Command;
  if (!Fields || !Fields.map("directory", Entry.Folder) ||
      !Fields.map("file", Entry.File) ||
      !Fields.mapOptional("output", Entry.Output) ||
      !Fields.mapOptional("arguments", Entry.Line) ||
      !Fields.mapOptional("command", Command))
    return false;
  if (!Entry.Line.empty())
    return true;
  if (!Value.getAsObject()->get("command")) {
    Where.report("expected a command or arguments");
    return false;
  }
  std::optional<Words> Split = splitShellCommand(Command);
  if (!Split) {
    Where.field("command").report("a quote is left open");
    return false;
  }
  Entry.Line = std::move(*Split);
  return true;
}

namespace {
/// Tells from an entry's JSON text that it cannot mention a wanted file. It
/// goes by *stems*: the letters, digits and underscores before a dot, which
/// neither JSON nor a shell escapes.
class StemFilter {
public:
  explicit StemFilter(ArrayRef<std::string> Wanted) {
    for (StringRef Path : Wanted) {
      StringRef Name = sys::path::filename(Path);
      Stems.insert(stemAtEnd(Name.take_front(Name.find('.'))));
      TakesAll |= !Name.contains('.') || !isASCII(Name);
    }
  }

  bool mayMention(StringRef Entry) const {
    for (size_t Dot = 0; (Dot = Entry.find('.', Dot + 1)) != StringRef::npos;) {
      StringRef Stem = stemAtEnd(Entry.take_front(Dot));
      StringRef Ending = Entry.substr(Dot, 4);
      // The stem may follow -o with no space.
      if (Stems.contains(Stem) || Ending == ".gch" || Ending == ".pch" ||
          (Stem.consume_front("o") && Stems.contains(Stem)))
        return true;
    }
    // A response file may name the output.
    return TakesAll || Entry.contains('@');
  }

private:
  static StringRef stemAtEnd(StringRef Text) {
    size_t Start = Text.size();
    while (Start && (isAlnum(Text[Start - 1]) || Text[Start - 1] == '_'))
      --Start;
    return Text.drop_front(Start);
  }

  StringSet<> Stems;
  bool TakesAll = false;
};
} // namespace

static Expected<std::vector<DatabaseEntry>> parseEntries(StringRef Text) {
  Expected<json::Value> Json = parseJson(Text);
  if (!Json)
    return Json.takeError();
  std::vector<DatabaseEntry> Entries;
  json::Path::Root Root("entries");
  if (!json::fromJSON(*Json, Entries, Root))
    return Root.getError();
  return Entries;
}

/// Gives nothing if the text is damaged, since the place of the fault has to
/// come from parsing all of it.
static std::optional<std::vector<DatabaseEntry>>
parseWantedEntries(StringRef Text, ArrayRef<std::string> Wanted) {
  std::optional<std::vector<StringRef>> Texts = splitJsonArray(Text);
  if (!Texts)
    return std::nullopt;
  StemFilter Filter(Wanted);
  erase_if(*Texts, [&](StringRef Entry) { return !Filter.mayMention(Entry); });
  auto Entries = parseEntries("[" + join(*Texts, ",") + "]");
  if (errorToBool(Entries.takeError()))
    return std::nullopt;
  return std::move(*Entries);
}

Expected<std::vector<DatabaseEntry>>
parseCompileDatabase(StringRef Text, StringRef Path,
                     ArrayRef<std::string> Wanted) {
  std::optional<std::vector<DatabaseEntry>> Entries;
  if (!Wanted.empty())
    Entries = parseWantedEntries(Text, Wanted);
  if (!Entries) {
    auto All = parseEntries(Text);
    if (!All)
      return errorAt({Path}, "not a compile database: " +
                                 escapeText(toString(All.takeError())));
    if (All->empty())
      return errorAt({Path}, "the compile database has no entries");
    Entries = std::move(*All);
  }
  for (DatabaseEntry &Entry : *Entries) {
    Entry.Folder = resolvePath(sys::path::parent_path(Path), Entry.Folder);
    keepCompilerCall(Entry);
  }
  return std::move(*Entries);
}

} // namespace consthash

#include "tool/driver/CompileDatabase.h"
#include "tool/io/Json.h"
#include "tool/io/Report.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace consthash {

/// LLVM finds this through the type of \p Entry.
static bool fromJSON(const json::Value &Value, DatabaseEntry &Entry,
                     json::Path Where) {
  json::ObjectMapper Fields(Value, Where);
  std::string Command;
  if (!Fields || !Fields.map("directory", Entry.Folder) ||
      !Fields.map("file", Entry.File) ||
      !Fields.mapOptional("arguments", Entry.Line) ||
      !Fields.mapOptional("command", Command))
    return false;
  if (Entry.Line.empty()) {
    std::optional<Words> Split = splitShellCommand(Command);
    if (!Split) {
      Where.field("command").report("a quote is left open");
      return false;
    }
    Entry.Line = std::move(*Split);
  }
  if (Entry.Line.empty())
    Where.report("expected a command or arguments");
  return !Entry.Line.empty();
}

Expected<std::vector<DatabaseEntry>> parseCompileDatabase(StringRef Text,
                                                          StringRef Path) {
  auto Refuse = [&](Error Cause) {
    return errorAt({Path}, "not a compile database: " +
                               escapeText(toString(std::move(Cause))));
  };
  Expected<json::Value> Json = parseJson(Text);
  if (!Json)
    return Refuse(Json.takeError());
  std::vector<DatabaseEntry> Entries;
  json::Path::Root Root("entries");
  if (!json::fromJSON(*Json, Entries, Root))
    return Refuse(Root.getError());
  if (Entries.empty())
    return errorAt({Path}, "the compile database has no entries");
  for (DatabaseEntry &Entry : Entries)
    Entry.Folder = resolvePath(sys::path::parent_path(Path), Entry.Folder);
  return Entries;
}

} // namespace consthash

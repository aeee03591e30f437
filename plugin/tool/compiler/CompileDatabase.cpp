#include "tool/compiler/CompileDatabase.h"
#include "tool/Report.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace consthash {

/// Found by json::parse, through the type of \p Entry.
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
  auto Entries = json::parse<std::vector<DatabaseEntry>>(Text, "entries");
  if (!Entries)
    return errorAt({Path}, "not a compile database: " +
                               escapeText(toString(Entries.takeError())));
  if (Entries->empty())
    return errorAt({Path}, "the compile database has no entries");
  for (DatabaseEntry &Entry : *Entries)
    Entry.Folder = resolvePath(sys::path::parent_path(Path), Entry.Folder);
  return Entries;
}

} // namespace consthash

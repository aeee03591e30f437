// Reads compile_commands.json.

#ifndef CONSTHASH_TOOL_DRIVER_COMPILEDATABASE_H
#define CONSTHASH_TOOL_DRIVER_COMPILEDATABASE_H

#include "tool/driver/Words.h"

namespace consthash {

struct DatabaseEntry {
  /// Absolute, or relative to the current folder.
  std::string Folder;
  std::string File;
  Words Line;
};

/// \p Text is the content of the file \p Path. There is at least one entry.
llvm::Expected<std::vector<DatabaseEntry>>
parseCompileDatabase(llvm::StringRef Text, llvm::StringRef Path);

} // namespace consthash

#endif

// Reads compile_commands.json.
//
// Clang's JSONCompilationDatabase has to parse every entry before it can give
// one. Ours parses only those that may be wanted, which makes a check of one
// object among 10,000 several times as fast.

#ifndef CONSTHASH_TOOL_DRIVER_COMPILEDATABASE_H
#define CONSTHASH_TOOL_DRIVER_COMPILEDATABASE_H

#include "tool/driver/Words.h"

namespace consthash {

struct DatabaseEntry {
  /// Absolute, or relative to the current folder.
  std::string Folder;
  std::string File;
  /// Empty if the database does not say.
  std::string Output;
  /// Empty for a step that runs nothing, which Ninja lists too.
  Words Line;
};

/// \p Text is the content of the file \p Path. If there are \p Wanted files,
/// this may leave out entries that mention none of them and make no precompiled
/// header.
llvm::Expected<std::vector<DatabaseEntry>>
parseCompileDatabase(llvm::StringRef Text, llvm::StringRef Path,
                     llvm::ArrayRef<std::string> Wanted = {});

} // namespace consthash

#endif

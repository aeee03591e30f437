// The name database. docs/database.md gives its format.

#ifndef CONSTHASH_TOOL_CATALOG_DATABASE_H
#define CONSTHASH_TOOL_CATALOG_DATABASE_H

#include "names/NameTable.h"
#include "tool/io/TextFile.h"

namespace consthash {

void writeDatabase(llvm::raw_ostream &Out, llvm::ArrayRef<Name> Names);

/// Adds the names of \p Database to \p Table, having checked each value.
llvm::Error parseDatabase(const TextFile &Database, llvm::StringRef FileName,
                          NameTable &Table);

/// The same from a file, where "-" is standard input.
llvm::Error loadDatabase(llvm::StringRef Path, NameTable &Table);

} // namespace consthash

#endif

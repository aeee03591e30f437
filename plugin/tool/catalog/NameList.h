// A list with one name a line.

#ifndef CONSTHASH_TOOL_CATALOG_NAMELIST_H
#define CONSTHASH_TOOL_CATALOG_NAMELIST_H

#include "tool/io/Report.h"
#include "tool/io/TextFile.h"

namespace consthash {

inline constexpr size_t MaxListedNameSize = 1 << 16;

using NameVisitor = llvm::function_ref<void(llvm::StringRef, const Place &)>;

/// Visits each name in order, and stops at a line that cannot be meant as one.
llvm::Error parseNameList(const TextFile &List, llvm::StringRef FileName,
                          NameVisitor Visit);

} // namespace consthash

#endif

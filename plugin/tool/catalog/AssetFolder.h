// Every file below a folder.

#ifndef CONSTHASH_TOOL_CATALOG_ASSETFOLDER_H
#define CONSTHASH_TOOL_CATALOG_ASSETFOLDER_H

#include "tool/catalog/NameList.h"
#include "llvm/Support/StringSaver.h"

namespace consthash {

/// Visits each file's relative path in byte order, following symbolic links.
/// The file itself is the place. \p Paths keeps the text of both.
llvm::Error listAssets(llvm::StringRef Folder, llvm::StringSaver Paths,
                       NameVisitor Visit);

} // namespace consthash

#endif

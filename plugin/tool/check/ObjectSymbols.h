// Reads consthash's symbols from ELF objects, LLVM bitcode and archives.

#ifndef CONSTHASH_TOOL_CHECK_OBJECTSYMBOLS_H
#define CONSTHASH_TOOL_CHECK_OBJECTSYMBOLS_H

#include "names/LinkSymbol.h"
#include <vector>

namespace consthash {

struct ObjectSymbols {
  std::vector<LinkSymbol> Names;
  /// The other symbols of ours, such as MarkSymbol.
  std::vector<std::string> Marks;
};

/// A file that is of another kind, damaged or half written gives no marks, and
/// so is never taken to have no names.
ObjectSymbols readObjectSymbols(llvm::StringRef Path);

} // namespace consthash

#endif

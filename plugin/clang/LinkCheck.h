// Makes two objects fail to link when they give one value different names.
// names/LinkSymbol.h explains how.

#ifndef CONSTHASH_CLANG_LINKCHECK_H
#define CONSTHASH_CLANG_LINKCHECK_H

#include "UnitNames.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace consthash {

/// Whether the target's linkers have section groups.
bool canCheckAtLink(const clang::CompilerInstance &Compiler);

/// Has the backend add the symbols of the used names, which it takes from
/// \p Names. Each of \p Notes, such as MarkSymbol, becomes a symbol too, in a
/// group of the same name.
void addLinkCheck(clang::CompilerInstance &Compiler, UnitNames &Names,
                  std::vector<std::string> Notes);

} // namespace consthash

#endif

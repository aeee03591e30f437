// Makes two objects fail to link when they give one value different names.
//
// Each name becomes an empty, hidden, strong symbol that is named after its
// value, in a section group that is named after a digest of its text. The
// linker keeps one group of each name, so equal names merge, and different
// ones leave two definitions of the symbol.

#ifndef CONSTHASH_CLANG_LINKCHECK_H
#define CONSTHASH_CLANG_LINKCHECK_H

#include "UnitNames.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace consthash {

/// Whether the target's linkers have section groups.
bool canCheckAtLink(const clang::CompilerInstance &Compiler);

/// Has the backend add the symbols of the used names.
void addLinkCheck(clang::CompilerInstance &Compiler, const UnitNames &Names,
                  bool WithMark);

} // namespace consthash

#endif

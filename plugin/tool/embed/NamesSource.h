// The C89 source behind <consthash/names.h>.

#ifndef CONSTHASH_TOOL_EMBED_NAMESSOURCE_H
#define CONSTHASH_TOOL_EMBED_NAMESSOURCE_H

#include "names/Name.h"

namespace consthash {

/// The order of \p Names does not matter. Of those with one value and width,
/// the first in byte order is kept.
void writeNamesSource(llvm::raw_ostream &Out, llvm::ArrayRef<Name> Names);

} // namespace consthash

#endif

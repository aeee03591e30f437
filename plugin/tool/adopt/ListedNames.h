// Gives the names of lists and assets their values under a project's own hash.

#ifndef CONSTHASH_TOOL_ADOPT_LISTEDNAMES_H
#define CONSTHASH_TOOL_ADOPT_LISTEDNAMES_H

#include "tool/adopt/Adoption.h"
#include "tool/catalog/Catalog.h"

namespace consthash {

/// Reads the adopted names of \p Sources. If \p HashesListed, \p Listed joins
/// \p All with the project's own values, as far as those can be had. \p All
/// must have no names from code yet.
llvm::Expected<AdoptedNames> scanAdoptedWithLists(const Adoption &Adopted,
                                                  const SourceList &Sources,
                                                  const NameSources &Listed,
                                                  bool HashesListed,
                                                  Catalog &All);

} // namespace consthash

#endif

// Makes the table of EMBED_NAMES while a target is being linked.
//
// Only then are all its sources and libraries known. A table among the target's
// sources would have to be written before the generated ones exist.

#ifndef CONSTHASH_TOOL_CHECK_EMBEDDEDTABLE_H
#define CONSTHASH_TOOL_CHECK_EMBEDDEDTABLE_H

#include "tool/check/LinkLine.h"
#include "tool/driver/Words.h"

namespace consthash {

/// Adds an object to \p Line, which links \p Linked, with the names of all of
/// \p Members.
llvm::Error addEmbeddedTable(const Manifest &Build, const Target &Linked,
                             const TargetList &Members, Words &Line);

} // namespace consthash

#endif

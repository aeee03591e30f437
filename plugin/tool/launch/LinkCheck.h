// The link check of names/LinkSymbol.h, as assembly for the values header.

#ifndef CONSTHASH_TOOL_LAUNCH_LINKCHECK_H
#define CONSTHASH_TOOL_LAUNCH_LINKCHECK_H

#include "names/NameTable.h"
#include "tool/driver/CompileCommand.h"
#include "tool/driver/Markers.h"

namespace consthash {

/// Whether the object that \p Build makes can carry it. \p Found has the traits
/// of the compiler.
bool canCarryLinkCheck(const CompileCommand &Build, const Markers &Found);

/// Declarations that give the object a symbol for each of \p Names. launch
/// cannot tell which of them the code uses.
std::string writeLinkCheck(const NameTable &Names);

} // namespace consthash

#endif

// The options with which `hash` and `scan` take names from lists and folders.

#ifndef CONSTHASH_TOOL_LISTOPTIONS_H
#define CONSTHASH_TOOL_LISTOPTIONS_H

#include "tool/Options.h"
#include "tool/catalog/NameSources.h"

namespace consthash {

Option algorithmOption();
inline constexpr Option NamesOption = {
    "--names", "FILE", "a name on each line; - is standard input", true};
inline constexpr Option AssetsOption = {
    "--assets", "DIR", "each file below DIR, by its relative path", true};

/// Reads what those three ask for into \p Listed.
llvm::Error readListedNames(const Arguments &Args, NameSources &Listed);

} // namespace consthash

#endif

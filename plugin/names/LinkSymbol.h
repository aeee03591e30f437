// What an object file says of a name, for the linker to compare.
//
// Each name becomes an empty, hidden, strong symbol that is named after its
// value, in a section group that is named after a digest of its text. The
// linker keeps one group of each name, so equal names merge, and different
// ones leave two definitions of the symbol.
//
// Objects from different releases meet in one link, so none of these spellings
// ever changes.

#ifndef CONSTHASH_NAMES_LINKSYMBOL_H
#define CONSTHASH_NAMES_LINKSYMBOL_H

#include "names/Algorithm.h"
#include "llvm/ADT/SmallString.h"
#include <optional>

namespace consthash {

/// A name without its text.
struct LinkSymbol {
  static constexpr llvm::StringLiteral SymbolPrefix = "consthash_collision_",
                                       GroupPrefix = "consthash.";

  /// Such as consthash_collision_fnv32_0x5e4daa9d.
  llvm::SmallString<64> symbolName() const;
  /// Such as consthash.2f1a9c0e6b7d4358.
  llvm::SmallString<64> groupName() const;

  /// The inverse of those two. Gives nothing for another symbol.
  static std::optional<LinkSymbol> parse(llvm::StringRef Symbol,
                                         llvm::StringRef Group);

  const Space *ValueSpace;
  uint64_t Value;
  /// Tells names with one value apart. An allowed pair shares one.
  uint64_t Digest;
};

/// Says that the plugin compiled an object, so that the symbols above are all
/// of its names, even if there are none. It is in a group of the same name.
inline constexpr llvm::StringLiteral MarkSymbol = "consthash_checked";

/// Beside the mark, and made as it is: says that the object's source declares
/// this adopted function.
std::string foundMark(llvm::StringRef Function);

} // namespace consthash

#endif

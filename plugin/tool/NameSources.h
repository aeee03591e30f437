// The names that `hash` and `scan` take from lists and asset folders.

#ifndef CONSTHASH_TOOL_NAMESOURCES_H
#define CONSTHASH_TOOL_NAMESOURCES_H

#include "tool/NameList.h"
#include "tool/Options.h"
#include "llvm/Support/Allocator.h"
#include <deque>

namespace consthash {

inline constexpr Option AlgorithmOption = {
    "-a", "ALGORITHM", "fnv32 (default), fnv64, path32, path64 or shift5",
    false};
inline constexpr Option NamesOption = {
    "--names", "FILE", "a name on each line; - is standard input", true};
inline constexpr Option AssetsOption = {
    "--assets", "DIR", "each file below DIR, by its relative path", true};

struct ListedName {
  /// An asset is a whole file, and so has no line.
  bool isAsset() const { return Where.Line == 0; }

  llvm::StringRef Text;
  Place Where;
};

struct NameSources {
  /// Reads what the three options above ask for, after any names already here.
  llvm::Error read(const Arguments &Args);

  Algorithm Algo = Algorithm::Fnv32;
  llvm::SmallVector<ListedName, 0> Names;

private:
  /// A growing vector would copy them, and leave the names dangling.
  std::deque<TextFile> Lists;
  llvm::BumpPtrAllocator AssetPaths;
};

} // namespace consthash

#endif

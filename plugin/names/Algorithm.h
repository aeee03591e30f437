// The five hash algorithms, and the spaces in which their values can collide.

#ifndef CONSTHASH_NAMES_ALGORITHM_H
#define CONSTHASH_NAMES_ALGORITHM_H

#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <optional>
#include <string>

namespace consthash {

enum class Algorithm : uint8_t { Fnv32, Fnv64, Path32, Path64, Shift5 };

inline constexpr Algorithm AllAlgorithms[] = {
    Algorithm::Fnv32, Algorithm::Fnv64, Algorithm::Path32, Algorithm::Path64,
    Algorithm::Shift5};

/// The spelling that users write after -a, such as "path32".
llvm::StringRef algorithmName(Algorithm Algo);
std::optional<Algorithm> parseAlgorithm(llvm::StringRef Name);

/// The short macro name, such as "HASH_PATH".
llvm::StringRef macroName(Algorithm Algo);

/// A path algorithm is a plain one after folding, and shares its values. The
/// plain one stands for that space.
constexpr Algorithm spaceOf(Algorithm Algo) {
  if (Algo == Algorithm::Path32)
    return Algorithm::Fnv32;
  return Algo == Algorithm::Path64 ? Algorithm::Fnv64 : Algo;
}

constexpr bool foldsPaths(Algorithm Algo) { return spaceOf(Algo) != Algo; }

constexpr unsigned bitWidth(Algorithm Algo) {
  return spaceOf(Algo) == Algorithm::Fnv64 ? 64 : 32;
}

uint64_t hashText(Algorithm Algo, llvm::StringRef Text);

/// The bytes that \p Algo really hashes.
std::string foldText(Algorithm Algo, llvm::StringRef Text);

/// A value as users see it, such as 0x08826ee5, made without allocating.
class HexValue {
public:
  HexValue(Algorithm Algo, uint64_t Value);
  llvm::StringRef str() const { return {Chars, Size}; }

private:
  char Chars[18];
  unsigned Size;
};

} // namespace consthash

#endif

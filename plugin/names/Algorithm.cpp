#include "names/Algorithm.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ErrorHandling.h"
#include <consthash/consthash.h>

using namespace llvm;

namespace consthash {

StringRef algorithmName(Algorithm Algo) {
  static constexpr StringLiteral Names[] = {"fnv32", "fnv64", "path32",
                                            "path64", "shift5"};
  return Names[static_cast<unsigned>(Algo)];
}

std::optional<Algorithm> parseAlgorithm(StringRef Name) {
  for (Algorithm Algo : AllAlgorithms)
    if (algorithmName(Algo) == Name)
      return Algo;
  return std::nullopt;
}

StringRef macroName(Algorithm Algo) {
  static constexpr StringLiteral Names[] = {"HASH", "HASH64", "HASH_PATH",
                                            "HASH64_PATH", "HASH_SHIFT5"};
  return Names[static_cast<unsigned>(Algo)];
}

uint64_t hashText(Algorithm Algo, StringRef Text) {
  switch (Algo) {
  case Algorithm::Fnv32:
    return consthash_bytes(Text.data(), Text.size());
  case Algorithm::Fnv64:
    return consthash64_bytes(Text.data(), Text.size());
  case Algorithm::Path32:
    return consthash_path_bytes(Text.data(), Text.size());
  case Algorithm::Path64:
    return consthash64_path_bytes(Text.data(), Text.size());
  case Algorithm::Shift5:
    return consthash_shift5_bytes(Text.data(), Text.size());
  }
  llvm_unreachable("unknown algorithm");
}

std::string foldText(Algorithm Algo, StringRef Text) {
  std::string Folded = Text.str();
  if (foldsPaths(Algo))
    for (char &C : Folded)
      C = static_cast<char>(consthash_detail_path_byte(C));
  return Folded;
}

HexValue::HexValue(Algorithm Algo, uint64_t Value)
    : Chars{'0', 'x'}, Size(2 + bitWidth(Algo) / 4) {
  for (unsigned I = Size; I != 2; Value >>= 4)
    Chars[--I] = hexdigit(Value & 15, /*LowerCase=*/true);
}

} // namespace consthash

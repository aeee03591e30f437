#include "names/Algorithm.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include <consthash/consthash.h>

using namespace llvm;

namespace consthash {

/// Hashing with the header's own functions keeps the two from drifting apart.
template <auto *HashBytes> static uint64_t hashWith(StringRef Text) {
  return HashBytes(Text.data(), Text.size());
}

static constexpr Space Fnv32 = {"fnv32", 32, 0}, Fnv64 = {"fnv64", 64, 1},
                       Shift5 = {"shift5", 32, 4};

static constexpr Algorithm Table[] = {
    {"fnv32", "HASH", "consthash", &Fnv32, Algorithm::Exact,
     hashWith<consthash_detail_fnv32>},
    {"fnv64", "HASH64", "consthash64", &Fnv64, Algorithm::Exact,
     hashWith<consthash_detail_fnv64>},
    {"path32", "HASH_PATH", "consthash_path", &Fnv32, Algorithm::Path,
     hashWith<consthash_detail_path32>},
    {"path64", "HASH64_PATH", "consthash64_path", &Fnv64, Algorithm::Path,
     hashWith<consthash_detail_path64>},
    {"shift5", "HASH_SHIFT5", "consthash_shift5", &Shift5, Algorithm::Exact,
     hashWith<consthash_detail_shift5>},
    // Many engines ignore case and the kind of slash, and we cannot tell which.
    {"own32", "", "", &Fnv32, Algorithm::Path, nullptr},
    {"own64", "", "", &Fnv64, Algorithm::Path, nullptr},
};

const Algorithm &DefaultAlgorithm = Table[0];

static constexpr const Algorithm *FirstOwn = [] {
  const Algorithm *Algo = Table;
  while (!Algo->Macro.empty())
    ++Algo;
  return Algo;
}();

ArrayRef<Algorithm> allAlgorithms() { return {Table, FirstOwn}; }

ArrayRef<Algorithm> ownAlgorithms() { return {FirstOwn, std::end(Table)}; }

const Algorithm &algorithmAt(unsigned Index) {
  assert(Index < std::size(Table));
  return Table[Index];
}

unsigned Algorithm::index() const { return this - Table; }

const Algorithm *findAlgorithm(StringRef Name) {
  for (const Algorithm &Algo : allAlgorithms())
    if (Algo.Name == Name)
      return &Algo;
  return nullptr;
}

const Algorithm *findOwnAlgorithm(unsigned Bits) {
  for (const Algorithm &Algo : ownAlgorithms())
    if (Algo.ValueSpace->Bits == Bits)
      return &Algo;
  return nullptr;
}

ArrayRef<const Space *> allSpaces() {
  static const auto Spaces = [] {
    SetVector<const Space *> Distinct;
    for (const Algorithm &Algo : Table)
      Distinct.insert(Algo.ValueSpace);
    return Distinct.takeVector();
  }();
  return Spaces;
}

unsigned Space::index() const {
  return find(allSpaces(), this) - allSpaces().begin();
}

const Space *findSpace(StringRef Name) {
  for (const Space *Known : allSpaces())
    if (Known->Name == Name)
      return Known;
  return nullptr;
}

std::string canonicalPath(StringRef Text) {
  std::string Canonical = Text.str();
  for (char &C : Canonical)
    C = static_cast<char>(consthash_detail_path_byte(C));
  return Canonical;
}

HexValue::HexValue(unsigned Bits, uint64_t Value)
    : Chars{'0', 'x'}, Size(2 + Bits / 4) {
  assert(Size <= sizeof Chars);
  for (unsigned I = Size; I != 2; Value >>= 4)
    Chars[--I] = hexdigit(Value & 15, /*LowerCase=*/true);
}

} // namespace consthash

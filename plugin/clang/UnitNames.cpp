#include "UnitNames.h"
#include "Diagnostics.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace consthash {

void UnitNames::add(const Name &New, Use NewUse) {
  auto [Index, IsNew] = Table.insert(New);
  if (IsNew) {
    Uses.push_back(NewUse);
  } else if (NewUse.Used && !Uses[Index].Used) {
    Uses[Index].Used = true;
    Uses[Index].Local |= NewUse.Local;
  }
}

void UnitNames::allow(StringRef First, StringRef Second) {
  if (AllowedPairs.emplace(First, Second).second)
    Table.allow(First, Second);
}

void UnitNames::markUsed(Algorithm Space, uint64_t Value) {
  // Later names with this value are allowed pairs, and have the same digest.
  if (std::optional<NameTable::Index> Index = Table.find(Space, Value))
    if (Use &Found = Uses[*Index]; !Found.Used)
      Found.Used = Found.Local = true;
  for (auto &Entry : make_range(Sealed.equal_range({Space, Value})))
    Entry.second.Used = true;
}

bool UnitNames::allUsed() const {
  return all_of(Uses, [](const Use &U) { return U.Used; }) &&
         all_of(Sealed, [](const auto &Entry) { return Entry.second.Used; });
}

void UnitNames::reportCollisions(clang::DiagnosticsEngine &Diags) const {
  for (auto [Later, Earlier] : Table.collisions()) {
    reportError(Diags, Uses[Later].Place,
                describeCollision(Table[Later], Table[Earlier]));
    reportNote(Diags, Uses[Earlier].Place, describeEarlierUse(Table[Earlier]));
  }
}

std::vector<SealedName> UnitNames::seal(bool OnlyUsed) const {
  std::vector<SealedName> Result;
  for (auto [N, U] : zip(Table.names(), Uses)) {
    if (OnlyUsed && !U.Used)
      continue;
    // Objects from different releases meet in one link, so this never changes.
    Algorithm Space = spaceOf(N.Algo);
    uint64_t Digest =
        xxHash64(Table.representative(N)) + static_cast<unsigned>(Space);
    Result.push_back({Space, U.Used, N.Value, Digest});
  }
  for (const SealedName &N : make_second_range(Sealed))
    if (!OnlyUsed || N.Used)
      Result.push_back(N);
  return Result;
}

std::string printSealedNames(ArrayRef<SealedName> Names) {
  std::string Text;
  for (const SealedName &N : Names)
    Text += (algorithmName(N.Space) + ":" + Twine::utohexstr(N.Value) + ":" +
             Twine::utohexstr(N.Digest) + (N.Used ? ":used " : ":unsure "))
                .str();
  return Text;
}

bool readSealedNames(StringRef Text, UnitNames &Into) {
  for (StringRef Word : split(Text.rtrim(), ' ')) {
    SmallVector<StringRef, 4> Fields;
    Word.split(Fields, ':');
    std::optional<Algorithm> Space = parseAlgorithm(Fields[0]);
    SealedName N{};
    if (Fields.size() != 4 || !Space || Fields[1].getAsInteger(16, N.Value) ||
        Fields[2].getAsInteger(16, N.Digest))
      return false;
    N.Space = *Space;
    N.Used = Fields[3] == "used";
    Into.Sealed.insert({{N.Space, N.Value}, N});
  }
  return true;
}

} // namespace consthash

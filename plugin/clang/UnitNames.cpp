#include "UnitNames.h"
#include "Diagnostics.h"
#include "UsedNames.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace consthash {

void UnitNames::record(const Name &N, clang::SourceLocation Call) {
  bool InSource = !Language.IsHeaderFile &&
                  Sources.isWrittenInMainFile(Sources.getExpansionLoc(Call));
  Use Use;
  Use.Place = Call;
  Use.InModuleSource = InSource && isModuleInterface(Language);
  // The names of a header or module may serve other files only.
  Use.Used = InSource && !Use.InModuleSource;
  Use.SitesInDoubt = Use.Used ? 0 : 1;
  add(N, Use);
}

void UnitNames::add(const Name &New, const Use &NewUse) {
  auto [Index, IsNew] = Table.insert(New);
  if (IsNew)
    return Uses.push_back(NewUse);
  Use &Old = Uses[Index];
  if (Old.Used)
    return;
  Old.Used = NewUse.Used;
  Old.SitesInDoubt += NewUse.SitesInDoubt;
  Old.Local |= NewUse.Local;
  Old.InModuleSource |= NewUse.InModuleSource;
}

void UnitNames::allow(StringRef First, StringRef Second) {
  if (AllowedPairs.emplace(First, Second).second)
    Table.allow(First, Second);
}

void UnitNames::markUsed(const Space *In, uint64_t Value) {
  // Later names with this value are allowed pairs, and have the same digest.
  if (std::optional<NameTable::Index> Index = Table.find(*In, Value))
    if (Use &Found = Uses[*Index]; !Found.Used)
      Found.Used = Found.Local = true;
  for (auto &Entry : make_range(Sealed.equal_range({In, Value})))
    Entry.second.Used = true;
}

bool UnitNames::markSiteIdle(const Space *In, uint64_t Value) {
  SmallVector<Usage *, 2> Found;
  if (std::optional<NameTable::Index> Index = Table.find(*In, Value))
    Found.push_back(&Uses[*Index]);
  for (auto &Entry : make_range(Sealed.equal_range({In, Value})))
    Found.push_back(&Entry.second);
  for (Usage *U : Found)
    if (U->SitesInDoubt != 0)
      --U->SitesInDoubt;
  return !Found.empty();
}

void UnitNames::settleDoubts() {
  for (Use &U : Uses)
    U.Used |= U.SitesInDoubt != 0;
  for (SealedName &N : make_second_range(Sealed))
    N.Used |= N.SitesInDoubt != 0;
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
    if (OnlyUsed && !U.Used && !U.InModuleSource)
      continue;
    Result.push_back({U, Table.linkSymbol(N)});
  }
  for (const SealedName &N : make_second_range(Sealed))
    if (!OnlyUsed || N.Used)
      Result.push_back(N);
  return Result;
}

std::string printSealedNames(ArrayRef<SealedName> Names) {
  std::string Text;
  for (const SealedName &N : Names)
    Text += (N.ValueSpace->Name + ":" + Twine::utohexstr(N.Value) + ":" +
             Twine::utohexstr(N.Digest) + ":" +
             (N.Used ? "used" : std::to_string(N.SitesInDoubt)) + " ")
                .str();
  return Text;
}

bool readSealedNames(StringRef Text, UnitNames &Into) {
  for (StringRef Word : split(Text.rtrim(), ' ')) {
    SmallVector<StringRef, 4> Fields;
    Word.split(Fields, ':');
    const Space *In = findSpace(Fields[0]);
    SealedName N{};
    if (Fields.size() != 4 || !In || Fields[1].getAsInteger(16, N.Value) ||
        Fields[2].getAsInteger(16, N.Digest))
      return false;
    N.ValueSpace = In;
    N.Used = !to_integer(Fields[3], N.SitesInDoubt);
    Into.Sealed.insert({{N.ValueSpace, N.Value}, N});
  }
  return true;
}

} // namespace consthash

#include "UsageTable.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace consthash {

std::pair<UsageTable::Entry &, bool> UsageTable::add(const Entry &New) {
  auto [Position, IsNew] = IndexOfValue.try_emplace(
      {New.Symbol.ValueSpace, New.Symbol.Value}, Entries.size());
  if (IsNew)
    return {Entries.emplace_back(New), true};
  Entry &Old = Entries[Position->second];
  if (!Old.Used) {
    Old.Used = New.Used;
    Old.SitesInDoubt += New.SitesInDoubt;
    Old.InModuleSource |= New.InModuleSource;
    Old.FoundHere |= New.FoundHere;
  }
  return {Old, false};
}

void UsageTable::reserve(size_t More) {
  IndexOfValue.reserve(Entries.size() + More);
}

UsageTable::Entry *UsageTable::find(const Space &In, uint64_t Value) {
  auto Position = IndexOfValue.find({&In, Value});
  return Position == IndexOfValue.end() ? nullptr : &Entries[Position->second];
}

SmallVector<UsageTable::Entry *, 2> UsageTable::findInteger(unsigned Bits,
                                                            uint64_t Value) {
  SmallVector<Entry *, 2> Found;
  for (const Space *In : allSpaces())
    if (std::optional<uint64_t> Narrow = In->narrow(Value);
        Narrow && In->Bits <= Bits)
      if (Entry *Match = find(*In, *Narrow))
        Found.push_back(Match);
  return Found;
}

void UsageTable::markUsed(unsigned Bits, uint64_t Value) {
  for (Entry *Match : findInteger(Bits, Value))
    if (!Match->Used)
      Match->Used = Match->FoundHere = true;
}

bool UsageTable::allUsed() const {
  return all_of(Entries, [](const Entry &E) { return E.Used; });
}

bool UsageTable::hasDoubts() const {
  return any_of(Entries,
                [](const Entry &E) { return !E.Used && E.SitesInDoubt != 0; });
}

void UsageTable::settleDoubts() {
  for (Entry &E : Entries)
    E.Used |= std::exchange(E.SitesInDoubt, 0) != 0;
}

} // namespace consthash

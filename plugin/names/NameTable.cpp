#include "names/NameTable.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace consthash {

/// Values are mixed again, since those of shift5 come in dense runs.
static uint32_t tagOf(uint64_t Value) {
  constexpr uint64_t GoldenRatio = 0x9e3779b97f4a7c15;
  Value *= GoldenRatio;
  return (Value ^ Value >> 32) * GoldenRatio >> 32;
}

static bool hasValue(const Name &N, const Space &In, uint64_t Value) {
  return N.Value == Value && &N.space() == &In;
}

/// The slot that has this value, or else the free one where it belongs.
size_t NameTable::slotOf(const Space &In, uint64_t Value) const {
  uint32_t Tag = tagOf(Value);
  size_t I = homeOf(Tag);
  while (Slots[I].First != Slot::Free &&
         (Slots[I].Tag != Tag || !hasValue(Names[Slots[I].First], In, Value)))
    I = I + 1 == Slots.size() ? 0 : I + 1;
  return I;
}

void NameTable::rehash(size_t SlotCount) {
  for (Slot Old : std::exchange(Slots, std::vector<Slot>(SlotCount)))
    if (Old.First != Slot::Free)
      Slots[slotOf(Names[Old.First].space(), Names[Old.First].Value)] = Old;
}

void NameTable::prefetch(const Name &Soon) const {
  __builtin_prefetch(&Slots[homeOf(tagOf(Soon.Value))]);
}

NameTable::TextKey NameTable::textKey(const Name &N) {
  return {&N.space(), N.identity()};
}

std::pair<NameTable::Index, bool> NameTable::insert(const Name &New) {
  auto Next = static_cast<Index>(Names.size());
  if (2 * Names.size() >= Slots.size())
    rehash(2 * Slots.size());
  Slot &Found = Slots[slotOf(New.space(), New.Value)];
  if (Found.First == Slot::Free) {
    Found = {tagOf(New.Value), Next};
  } else {
    const Name &Old = Names[Found.First];
    if (Old.Algo == New.Algo && Old.Text == New.Text)
      return {Found.First, false};
    std::string Identity = New.identity();
    if (Identity == Old.identity())
      return {Found.First, false};
    auto Late = Latecomers.find({Found.First, Identity});
    if (Late != Latecomers.end())
      return {Late->second, false};
    Latecomers[{Found.First, StringRef(Identity).copy(Texts)}] = Next;
  }
  Names.push_back(New);
  Names.back().Text = New.Text.copy(Texts);
  return {Next, true};
}

bool NameTable::contains(const Name &N) const {
  std::optional<Index> First = find(N.space(), N.Value);
  if (!First)
    return false;
  std::string Identity = N.identity();
  return Identity == Names[*First].identity() ||
         Latecomers.count({*First, Identity}) != 0;
}

NameTable::Namesakes NameTable::namesakes() const {
  Namesakes Others;
  for (const auto &[Key, Late] : Latecomers)
    Others[Key.first].push_back(Late);
  for (auto &Group : make_second_range(Others))
    llvm::sort(Group);
  return Others;
}

void NameTable::reserve(size_t Count) {
  Names.reserve(Count);
  if (2 * Count > Slots.size())
    rehash(2 * Count);
}

void NameTable::allow(StringRef First, StringRef Second) {
  WrittenPartners[canonicalPath(First)].insert(Second.str());
  WrittenPartners[canonicalPath(Second)].insert(First.str());
  for (const Algorithm &FirstAlgo : allAlgorithms())
    for (const Algorithm &SecondAlgo : allAlgorithms()) {
      Name A(FirstAlgo, First), B(SecondAlgo, Second);
      if (!hasValue(A, B.space(), B.Value))
        continue;
      AllowedPartners[textKey(A)].insert(textKey(B));
      AllowedPartners[textKey(B)].insert(textKey(A));
    }
}

bool NameTable::isAllowed(const Name &First, const Name &Second) const {
  if (Second.Algo->isOwn() && !First.Algo->isOwn())
    return isAllowed(Second, First);
  if (First.Algo->isOwn()) {
    auto Written = WrittenPartners.find(First.canonicalText());
    return Written != WrittenPartners.end() &&
           any_of(Written->second, [&](StringRef Partner) {
             return Name::adopted(*First.Algo, Partner, First.Value)
                        .identity() == Second.identity();
           });
  }
  auto Partners = AllowedPartners.find(textKey(First));
  return Partners != AllowedPartners.end() &&
         Partners->second.count(textKey(Second)) != 0;
}

std::vector<NameTable::Collision> NameTable::collisions() const {
  std::vector<Index> Late;
  append_range(Late, make_second_range(Latecomers));
  llvm::sort(Late);

  std::vector<Collision> Found;
  DenseMap<Index, SmallVector<Index, 2>> Groups;
  for (Index Later : Late) {
    Index First = *find(Names[Later].space(), Names[Later].Value);
    auto &Group = Groups.try_emplace(First, 1, First).first->second;
    const auto *Earlier = find_if(Group, [&](Index Member) {
      return !isAllowed(Names[Later], Names[Member]);
    });
    if (Earlier != Group.end())
      Found.push_back({Later, *Earlier});
    Group.push_back(Later);
  }
  return Found;
}

/// Only the texts of the pairs are known here, and not what the project's
/// function makes of them. So each is taken to have the value of \p Member.
uint64_t NameTable::ownDigest(const Name &Member) const {
  std::set<StringRef> Joined;
  SmallVector<StringRef> Pending = {Member.Text};
  while (!WrittenPartners.empty() && !Pending.empty()) {
    auto Written = WrittenPartners.find(canonicalPath(Pending.pop_back_val()));
    if (Written != WrittenPartners.end())
      for (StringRef Partner : Written->second)
        if (Joined.insert(Partner).second)
          Pending.push_back(Partner);
  }
  if (Joined.empty())
    return Member.digest();

  // A file that has only a macro's side of the pair cannot know that the pair
  // collides, and keeps its digest. So this side takes that one.
  for (StringRef Text : Joined)
    if (Name N = Name::adopted(*Member.Algo, Text, Member.Value);
        !N.Algo->isOwn())
      return linkSymbol(N).Digest;
  return Name(*Member.Algo, *Joined.begin(), Member.Value).digest();
}

LinkSymbol NameTable::linkSymbol(const Name &Member) const {
  if (Member.Algo->isOwn())
    return {&Member.space(), Member.Value, ownDigest(Member)};
  if (AllowedPartners.empty() || AllowedPartners.count(textKey(Member)) == 0)
    return {&Member.space(), Member.Value, Member.digest()};

  TextKey Start = textKey(Member);
  std::set<TextKey> Joined = {Start};
  std::vector<TextKey> Pending = {Start};
  while (!Pending.empty()) {
    const std::set<TextKey> &Partners = AllowedPartners.at(Pending.back());
    Pending.pop_back();
    for (const TextKey &Partner : Partners)
      if (Joined.insert(Partner).second)
        Pending.push_back(Partner);
  }
  return {&Member.space(), Member.Value,
          xxHash64(Joined.begin()->second) + Member.space().DigestSalt};
}

} // namespace consthash

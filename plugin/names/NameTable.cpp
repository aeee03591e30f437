#include "names/NameTable.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"

using namespace llvm;

namespace consthash {

NameTable::ValueKey NameTable::valueKey(Algorithm Algo, uint64_t Value) {
  return {static_cast<unsigned>(spaceOf(Algo)), Value};
}

NameTable::TextKey NameTable::textKey(const Name &N) {
  return {spaceOf(N.Algo), N.foldedText()};
}

std::pair<NameTable::Index, bool> NameTable::insert(const Name &New) {
  auto Next = static_cast<Index>(Names.size());
  auto [First, IsNewValue] =
      FirstWithValue.try_emplace(valueKey(New.Algo, New.Value), Next);
  if (!IsNewValue) {
    const Name &Old = Names[First->second];
    if ((Old.Algo == New.Algo && Old.Text == New.Text) ||
        textKey(Old) == textKey(New))
      return {First->second, false};
    auto [Late, IsNewText] = Latecomers.try_emplace(textKey(New), Next);
    if (!IsNewText)
      return {Late->second, false};
  }
  Names.push_back(New);
  Names.back().Text = New.Text.copy(Texts);
  return {Next, true};
}

void NameTable::reserve(size_t Count) {
  Names.reserve(Count);
  FirstWithValue.reserve(Count);
}

void NameTable::allow(StringRef First, StringRef Second) {
  for (Algorithm FirstAlgo : AllAlgorithms)
    for (Algorithm SecondAlgo : AllAlgorithms) {
      Name A(FirstAlgo, First), B(SecondAlgo, Second);
      if (valueKey(A.Algo, A.Value) != valueKey(B.Algo, B.Value))
        continue;
      AllowedPartners[textKey(A)].insert(textKey(B));
      AllowedPartners[textKey(B)].insert(textKey(A));
    }
}

bool NameTable::isAllowed(const Name &First, const Name &Second) const {
  auto Partners = AllowedPartners.find(textKey(First));
  return Partners != AllowedPartners.end() &&
         Partners->second.count(textKey(Second)) != 0;
}

std::optional<NameTable::Index> NameTable::find(Algorithm Algo,
                                                uint64_t Value) const {
  auto Found = FirstWithValue.find(valueKey(Algo, Value));
  if (Found == FirstWithValue.end())
    return std::nullopt;
  return Found->second;
}

std::vector<NameTable::Collision> NameTable::collisions() const {
  std::vector<Index> Late;
  append_range(Late, make_second_range(Latecomers));
  llvm::sort(Late);

  std::vector<Collision> Found;
  DenseMap<Index, SmallVector<Index, 2>> Groups;
  for (Index Later : Late) {
    Index First = *find(Names[Later].Algo, Names[Later].Value);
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

std::string NameTable::representative(const Name &Member) const {
  TextKey Start = textKey(Member);
  if (AllowedPartners.count(Start) == 0)
    return std::move(Start.second);

  std::set<TextKey> Joined = {Start};
  std::vector<TextKey> Pending = {Start};
  while (!Pending.empty()) {
    const std::set<TextKey> &Partners = AllowedPartners.at(Pending.back());
    Pending.pop_back();
    for (const TextKey &Partner : Partners)
      if (Joined.insert(Partner).second)
        Pending.push_back(Partner);
  }
  return Joined.begin()->second;
}

} // namespace consthash

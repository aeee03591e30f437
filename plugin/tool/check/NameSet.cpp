#include "tool/check/NameSet.h"

using namespace llvm;

namespace consthash {

NameSet::NameSet(const NameSet *Base) : Base(Base) {
  if (!Base)
    return;
  assert(!Base->Base && "a lookup goes only one level down");
  Conflicts = Base->Conflicts;
  AllowedPairs = Base->AllowedPairs;
}

void NameSet::add(SpacedValue Value, uint64_t Digest) {
  const uint64_t *First = nullptr;
  if (Base)
    if (auto Found = Base->FirstDigests.find(Value);
        Found != Base->FirstDigests.end())
      First = &Found->second;
  if (!First)
    First = &FirstDigests.try_emplace(Value, Digest).first->second;
  if (*First != Digest) {
    Conflicts[Value].insert(*First);
    Conflicts[Value].insert(Digest);
  }
}

void NameSet::add(const Evidence &Known, ArrayRef<const Target *> Targets) {
  std::vector<const Part *> NewParts;
  size_t Count = FirstDigests.size();
  for (const Target *Owner : Targets)
    for (const BuiltObject &Object : Known.objectsOf(*Owner)) {
      Objects.push_back(&Object);
      for (const Part &Next : Object.Parts)
        if (!(Base && Base->SeenParts.contains(Next.Key)) &&
            SeenParts.insert(Next.Key).second) {
          NewParts.push_back(&Next);
          Count += Next.values().size();
        }
    }

  FirstDigests.reserve(Count);
  for (const Part *Next : NewParts) {
    if (Next->What == Part::Pair)
      AllowedPairs.emplace_back(Next->Bytes.take_front(Next->Detail),
                                Next->Bytes.substr(Next->Detail));
    for (auto [Value, Digest] : Next->values())
      add({Next->space(), Value}, Digest);
  }
}

std::vector<const BuiltObject *> NameSet::objects() const {
  std::vector<const BuiltObject *> All;
  if (Base)
    All = Base->Objects;
  append_range(All, Objects);
  return All;
}

} // namespace consthash

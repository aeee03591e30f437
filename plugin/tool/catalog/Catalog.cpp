#include "tool/catalog/Catalog.h"

using namespace llvm;

namespace consthash {

Catalog::Catalog(const NameSources &Listed,
                 function_ref<void(const Name &)> Visit)
    : ListedAlgo(Listed.Algo) {
  if (!ListedAlgo)
    return;
  Table.reserve(Listed.Names.size());
  Places.reserve(Listed.Names.size());
  // Hashing a batch ahead lets its cache misses in the table overlap.
  constexpr size_t BatchSize = 32;
  SmallVector<Name, BatchSize> Batch;
  for (ArrayRef<ListedName> Rest = Listed.Names; !Rest.empty(); Batch.clear()) {
    for (const ListedName &Entry : Rest.take_front(BatchSize))
      Table.prefetch(Batch.emplace_back(*ListedAlgo, Entry.Text));
    for (auto [Hashed, Entry] : zip_first(Batch, Rest)) {
      NameTable::Index Index = add(Hashed, Entry.Where);
      if (Entry.isAsset() && ListedAlgo->isPath())
        checkSpelling(Index, Entry);
      if (Visit)
        Visit(Hashed);
    }
    Rest = Rest.drop_front(Batch.size());
  }
  ListedCount = Places.size();
}

void Catalog::checkSpelling(NameTable::Index Index, const ListedName &Asset) {
  // The very same path in a second folder is an override, and one name.
  const ListedName *First = FirstAsset.insert({Index, &Asset}).first->second;
  if (First->Text != Asset.Text)
    RespelledAssets.emplace_back(Asset, *First);
}

NameTable::Index Catalog::add(const Name &New, const Place &Where) {
  auto [Index, IsNew] = Table.insert(New);
  if (IsNew)
    Places.push_back(Where);
  return Index;
}

void Catalog::addListed(const ListedName &Entry, const Name &Hashed) {
  assert(ListedCount == Places.size());
  NameTable::Index Index = add(Hashed, Entry.Where);
  if (Entry.isAsset())
    checkSpelling(Index, Entry);
  ListedCount = Places.size();
}

bool Catalog::reportClashes() const {
  for (const auto &[Later, Earlier] : RespelledAssets) {
    reportError(Later.Where, "assets " + quoteText(Later.Text) + " and " +
                                 quoteText(Earlier.Text) + " both fold to " +
                                 quoteText(canonicalPath(Later.Text)));
    reportNote(Earlier.Where, quoteText(Earlier.Text) + " is this file");
  }
  return reportCollisions(Table, Places) || !RespelledAssets.empty();
}

} // namespace consthash

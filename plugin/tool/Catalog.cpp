#include "tool/Catalog.h"

using namespace llvm;

namespace consthash {

Catalog::Catalog(const NameSources &Listed,
                 function_ref<void(const Name &)> Visit)
    : ListedAlgo(Listed.Algo) {
  Table.reserve(Listed.Names.size());
  Places.reserve(Listed.Names.size());
  DenseMap<NameTable::Index, const ListedName *> FirstAsset;
  for (const ListedName &Entry : Listed.Names) {
    Name New(ListedAlgo, Entry.Text);
    NameTable::Index Index = add(New, Entry.Where);
    if (Visit)
      Visit(New);
    if (!Entry.isAsset() || !foldsPaths(ListedAlgo))
      continue;
    // The very same path in a second folder is an override, and one name.
    const ListedName *First = FirstAsset.insert({Index, &Entry}).first->second;
    if (First->Text != Entry.Text)
      FoldedAssets.emplace_back(Entry, *First);
  }
  ListedCount = Places.size();
}

NameTable::Index Catalog::add(const Name &New, const Place &Where) {
  auto [Index, IsNew] = Table.insert(New);
  if (IsNew)
    Places.push_back(Where);
  return Index;
}

bool Catalog::reportClashes() const {
  for (const auto &[Later, Earlier] : FoldedAssets) {
    reportError(Later.Where, "assets " + quoteText(Later.Text) + " and " +
                                 quoteText(Earlier.Text) + " both fold to " +
                                 quoteText(foldText(ListedAlgo, Later.Text)));
    reportNote(Earlier.Where, quoteText(Earlier.Text) + " is this file");
  }
  return reportCollisions(Table, Places) || !FoldedAssets.empty();
}

} // namespace consthash

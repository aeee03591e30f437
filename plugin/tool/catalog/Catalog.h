// The distinct names of one run, with the place where each first appeared.

#ifndef CONSTHASH_TOOL_CATALOG_CATALOG_H
#define CONSTHASH_TOOL_CATALOG_CATALOG_H

#include "tool/catalog/NameSources.h"
#include "llvm/ADT/DenseMap.h"

namespace consthash {

class Catalog {
public:
  /// Calls \p Visit, if given, with each name as it was listed. \p Listed must
  /// outlive the catalog.
  explicit Catalog(const NameSources &Listed,
                   llvm::function_ref<void(const Name &)> Visit = nullptr);

  NameTable::Index add(const Name &New, const Place &Where);
  /// Enters \p Entry with a value from a project's own function. It must come
  /// before any name from code.
  void addListed(const ListedName &Entry, const Name &Hashed);

  /// Shows assets that are one path, and collisions. Returns whether there
  /// were any.
  bool reportClashes() const;

  /// The names from lists and folders, which come first in the table.
  llvm::ArrayRef<Name> listed() const {
    return Table.names().take_front(ListedCount);
  }

  /// Where each name of the table first appeared.
  llvm::ArrayRef<Place> places() const { return Places; }

  NameTable Table;
  /// As in NameSources.
  const Algorithm *const ListedAlgo;

private:
  void checkSpelling(NameTable::Index Index, const ListedName &Asset);

  size_t ListedCount = 0;
  std::vector<Place> Places;
  llvm::DenseMap<NameTable::Index, const ListedName *> FirstAsset;
  /// An asset, and an earlier one that differs only in case or slashes.
  std::vector<std::pair<ListedName, ListedName>> RespelledAssets;
};

} // namespace consthash

#endif

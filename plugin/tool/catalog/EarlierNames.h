// scan --db: the names of an earlier release, whose values may still be in
// someone's saved game although the code has dropped them.

#ifndef CONSTHASH_TOOL_CATALOG_EARLIERNAMES_H
#define CONSTHASH_TOOL_CATALOG_EARLIERNAMES_H

#include "tool/catalog/Catalog.h"

namespace consthash {

class EarlierNames {
public:
  /// Adds the names of a database. \p Path must outlive this.
  llvm::Error load(llvm::StringRef Path);

  /// Shows each new name of \p Today that takes the value of a dropped one, and
  /// returns whether there was any. What collided before is no news.
  bool reportTakenValues(const Catalog &Today) const;

  /// The earlier names and today's, so that the next release knows of both. A
  /// new name that takes an earlier one's value is left out, or checking
  /// against the result would let it pass.
  NameTable mergedWith(const NameTable &Today) const;

private:
  /// The earlier name whose value \p New takes, if it does.
  std::optional<NameTable::Index> findOwner(const Name &New,
                                            const NameTable &Today) const;

  NameTable Table;
  /// For each name, its database.
  std::vector<llvm::StringRef> Files;
  /// For the first name with a value, the others.
  NameTable::Namesakes Others;
};

} // namespace consthash

#endif

// Each value that a translation unit has a name for, and whether its object
// uses that name. UsedNames.h defines the terms.

#ifndef CONSTHASH_CLANG_USAGETABLE_H
#define CONSTHASH_CLANG_USAGETABLE_H

#include "names/LinkSymbol.h"
#include "llvm/ADT/DenseMap.h"
#include <vector>

namespace consthash {

class UsageTable {
public:
  struct Entry {
    /// Of the first name that came with this value.
    LinkSymbol Symbol;
    /// Sites in headers that are not yet shown to be idle.
    unsigned SitesInDoubt = 0;
    bool Used = false;
    /// The name stands in the source of a named module. The module's own object
    /// lists it, and an importer's only if that uses it.
    bool InModuleSource = false;
    /// This unit found a site or a use, so a precompiled file that is made of
    /// it must have the entry. Otherwise one that it read has it already.
    bool FoundHere = false;
  };

  /// Merges \p New into the entry for its value, and returns that entry and
  /// whether it is new. The reference lasts until the next call.
  std::pair<Entry &, bool> add(const Entry &New);
  void reserve(size_t More);

  /// Null if no name has that value.
  Entry *find(const Space &In, uint64_t Value);

  /// The entries that an integer of \p Bits bits may stand for, in any space.
  llvm::SmallVector<Entry *, 2> findInteger(unsigned Bits, uint64_t Value);

  /// Marks those as used.
  void markUsed(unsigned Bits, uint64_t Value);

  bool allUsed() const;
  bool hasDoubts() const;
  /// Marks each name as used that still has a site in doubt.
  void settleDoubts();

  /// In the order of arrival, which keeps objects reproducible.
  llvm::MutableArrayRef<Entry> entries() { return Entries; }
  llvm::ArrayRef<Entry> entries() const { return Entries; }

private:
  std::vector<Entry> Entries;
  llvm::DenseMap<std::pair<const Space *, uint64_t>, unsigned> IndexOfValue;
};

} // namespace consthash

#endif

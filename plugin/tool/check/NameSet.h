// Compares the names of objects by their digests, with no text.
//
// A *conflict* is a value that has more than one digest. Most are collisions,
// but an allowed pair makes one too, so only the text can tell.

#ifndef CONSTHASH_TOOL_CHECK_NAMESET_H
#define CONSTHASH_TOOL_CHECK_NAMESET_H

#include "tool/check/Evidence.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"

namespace consthash {

using SpacedValue = std::pair<const Space *, uint64_t>;

class NameSet {
public:
  /// It starts with all of \p Base, which is not copied. So many programs can
  /// be compared with the same libraries, each for the cost of its own names.
  explicit NameSet(const NameSet *Base = nullptr);

  /// Adds the objects of \p Targets, which \p Known must have gathered.
  void add(const Evidence &Known, llvm::ArrayRef<const Target *> Targets);

  /// In the order in which they were added, those of the base first.
  std::vector<const BuiltObject *> objects() const;

  /// The digests of each value in conflict, in the order of their first use.
  llvm::MapVector<SpacedValue, llvm::SmallSetVector<uint64_t, 2>> Conflicts;
  std::vector<std::pair<llvm::StringRef, llvm::StringRef>> AllowedPairs;

private:
  void add(SpacedValue Value, uint64_t Digest);

  const NameSet *Base;
  std::vector<const BuiltObject *> Objects;
  llvm::DenseSet<uint64_t> SeenParts;
  llvm::DenseMap<SpacedValue, uint64_t> FirstDigests;
};

} // namespace consthash

#endif

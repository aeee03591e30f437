// The collision table: every distinct name, in the order of first use.

#ifndef CONSTHASH_NAMES_NAMETABLE_H
#define CONSTHASH_NAMES_NAMETABLE_H

#include "names/LinkSymbol.h"
#include "names/Name.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Allocator.h"
#include <map>
#include <set>
#include <vector>

namespace consthash {

/// Names are numbered from 0 as they arrive, so a caller keeps places, or
/// anything else about them, in a vector beside the table.
class NameTable {
public:
  using Index = uint32_t;

  struct Collision {
    Index Later;
    Index Earlier;
  };

  /// Returns the name's index, and whether it is new. Spellings with one
  /// value and one identity are one name. The text is copied.
  std::pair<Index, bool> insert(const Name &New);

  /// Makes room for \p Count names in all.
  void reserve(size_t Count);

  /// Tells the processor that \p Soon is about to be inserted.
  void prefetch(const Name &Soon) const;

  /// Accepts this pair under every algorithm in which it collides, whether its
  /// names came earlier or come later.
  void allow(llvm::StringRef First, llvm::StringRef Second);

  /// The first name that had \p Value in that space.
  std::optional<Index> find(const Space &In, uint64_t Value) const {
    Index First = Slots[slotOf(In, Value)].First;
    return First == Slot::Free ? std::nullopt : std::optional(First);
  }

  /// Whether inserting \p N would add nothing.
  bool contains(const Name &N) const;

  bool isAllowed(const Name &First, const Name &Second) const;

  /// For the first name with a value, the others in order, if there are any.
  using Namesakes = llvm::DenseMap<Index, llvm::SmallVector<Index, 1>>;
  Namesakes namesakes() const;

  /// One entry for each name that collides with an earlier one, in order.
  std::vector<Collision> collisions() const;

  /// What the linker learns of \p Member. Names that allowed pairs join all
  /// take the digest of the first of them in byte order.
  LinkSymbol linkSymbol(const Name &Member) const;

  llvm::ArrayRef<Name> names() const { return Names; }
  const Name &operator[](Index I) const { return Names[I]; }

private:
  /// A DenseMap was three times as large, and took half as long again to fill
  /// with a million names. The tag rules out nearly every other value unread.
  struct Slot {
    static constexpr Index Free = ~0U;
    uint32_t Tag = 0;
    Index First = Free;
  };
  /// A space and a name's identity.
  using TextKey = std::pair<const Space *, std::string>;

  size_t homeOf(uint32_t Tag) const {
    return Tag * uint64_t(Slots.size()) >> 32;
  }
  size_t slotOf(const Space &In, uint64_t Value) const;
  void rehash(size_t SlotCount);
  static TextKey textKey(const Name &N);
  uint64_t ownDigest(const Name &Member) const;

  llvm::BumpPtrAllocator Texts;
  std::vector<Name> Names;
  /// The first name with each value. Probed linearly, and at most half full.
  std::vector<Slot> Slots = std::vector<Slot>(16);
  /// Names whose value was taken, by the index of the name that took it and
  /// then their identity. Under shift5 that can be nearly all of them.
  llvm::DenseMap<std::pair<Index, llvm::StringRef>, Index> Latecomers;
  /// The allowed pairs that collide under algorithms that we can compute.
  std::map<TextKey, std::set<TextKey>> AllowedPartners;
  /// All of them, for a project's own functions: by the canonical path of one
  /// side, the other side as it was written.
  std::map<std::string, std::set<std::string>> WrittenPartners;
};

} // namespace consthash

#endif

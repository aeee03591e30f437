// What the check knows of one target's objects, kept from one run to the next.
//
// An object is a list of *parts*, each of which is some of its names or another
// fact about it. A part is stored once however many objects have it, since a
// header may give thousands of names to each. An object is stored under a key
// made from its stamp, so one that has not changed costs only a stat.

#ifndef CONSTHASH_TOOL_CHECK_RECORD_H
#define CONSTHASH_TOOL_CHECK_RECORD_H

#include "names/Algorithm.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include <optional>

namespace consthash {

/// A name without its text or its space.
struct SealedValue {
  uint64_t Value, Digest;
};

struct Part {
  enum Kind : uint64_t {
    /// An allowed pair: two texts, and the size of the first as its Detail.
    Pair,
    /// The object cannot hold names. It has no other part.
    Unrelated,
    /// The name of an adopted function that the object's source declares.
    Function,
    /// SealedValues, and the index of their space as its Detail.
    Values,
  };

  llvm::ArrayRef<SealedValue> values() const {
    return {reinterpret_cast<const SealedValue *>(Bytes.data()),
            What == Values ? Bytes.size() / sizeof(SealedValue) : 0};
  }
  const Space *space() const { return allSpaces()[Detail]; }

  Kind What;
  uint64_t Detail = 0;
  llvm::StringRef Bytes = {};
  /// A digest of the above, which Record::keep fills in.
  uint64_t Key = 0;
};

using PartList = llvm::SmallVector<Part, 1>;

class Record {
public:
  /// What is missing or damaged in the file is left out.
  explicit Record(std::string Path);

  std::optional<PartList> findObject(uint64_t Key) const;

  /// A copy of \p New that lives as long as this does.
  Part keep(Part New);

  /// Replaces the file by one with just these objects, by key.
  llvm::Error
  save(llvm::ArrayRef<std::pair<uint64_t, const PartList *>> Current) const;

private:
  std::string Path;
  std::unique_ptr<llvm::MemoryBuffer> Saved;
  llvm::BumpPtrAllocator Storage;
  llvm::DenseMap<uint64_t, Part> Parts;
  /// The keys of each object's parts.
  llvm::DenseMap<uint64_t, llvm::ArrayRef<uint64_t>> Objects;
};

/// A digest that can be a key here.
uint64_t recordKey(llvm::StringRef Bytes);

} // namespace consthash

#endif

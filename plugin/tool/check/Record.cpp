// The file is a run of entries, each a Header and then its bytes, padded to a
// whole word. Only the machine that wrote it reads it.

#include "tool/check/Record.h"
#include "tool/io/AtomicFile.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace consthash {

namespace {
struct Header {
  /// An object's entry holds the keys of its parts, and its own as its Detail.
  static constexpr uint64_t Object = Part::Values + 1;

  /// A digest of all the rest of the entry.
  uint64_t Key;
  uint64_t What, Detail, Size;
};
} // namespace

/// DenseMap keeps the two largest numbers for itself.
uint64_t recordKey(StringRef Bytes) { return xxHash64(Bytes) >> 1; }

static Header makeHeader(uint64_t What, uint64_t Detail, StringRef Bytes) {
  std::array<uint64_t, 3> All = {What, Detail, xxHash64(Bytes)};
  return {recordKey({reinterpret_cast<char *>(All.data()), sizeof(All)}), What,
          Detail, Bytes.size()};
}

static void writeEntry(raw_ostream &Out, const Header &Start, StringRef Bytes) {
  Out.write(reinterpret_cast<const char *>(&Start), sizeof(Start)) << Bytes;
  Out.write_zeros(-Bytes.size() % sizeof(uint64_t));
}

Record::Record(std::string FilePath) : Path(std::move(FilePath)) {
  auto File = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                    /*RequiresNullTerminator=*/false);
  if (!File)
    return;
  Saved = std::move(*File);
  for (StringRef Rest = Saved->getBuffer(); Rest.size() >= sizeof(Header);) {
    const auto &Start = *reinterpret_cast<const Header *>(Rest.data());
    StringRef Bytes = Rest.substr(sizeof(Header), Start.Size);
    Rest =
        Rest.substr(sizeof(Header) + alignTo(Bytes.size(), sizeof(uint64_t)));
    if (makeHeader(Start.What, Start.Detail, Bytes).Key != Start.Key)
      return;
    if (Start.What == Header::Object)
      Objects[Start.Detail] = {reinterpret_cast<const uint64_t *>(Bytes.data()),
                               Bytes.size() / sizeof(uint64_t)};
    else
      Parts[Start.Key] = {Part::Kind(Start.What), Start.Detail, Bytes,
                          Start.Key};
  }
}

std::optional<PartList> Record::findObject(uint64_t Key) const {
  auto Object = Objects.find(Key);
  if (Object == Objects.end())
    return std::nullopt;
  PartList List;
  for (uint64_t PartKey : Object->second) {
    auto Found = Parts.find(PartKey);
    if (Found == Parts.end())
      return std::nullopt;
    List.push_back(Found->second);
  }
  return List;
}

Part Record::keep(Part New) {
  New.Key = makeHeader(New.What, New.Detail, New.Bytes).Key;
  auto [Kept, IsNew] = Parts.try_emplace(New.Key, New);
  if (IsNew) {
    auto *Copy = static_cast<char *>(
        Storage.Allocate(New.Bytes.size(), alignof(SealedValue)));
    copy(New.Bytes, Copy);
    Kept->second.Bytes = {Copy, New.Bytes.size()};
  }
  return Kept->second;
}

Error Record::save(
    ArrayRef<std::pair<uint64_t, const PartList *>> Current) const {
  auto Write = [&](raw_ostream &Out) {
    DenseSet<uint64_t> Written;
    SmallVector<uint64_t> Keys;
    for (auto [Key, List] : Current) {
      Keys.clear();
      for (const Part &Next : *List) {
        Keys.push_back(Next.Key);
        if (Written.insert(Next.Key).second)
          writeEntry(Out, {Next.Key, Next.What, Next.Detail, Next.Bytes.size()},
                     Next.Bytes);
      }
      StringRef Bytes(reinterpret_cast<char *>(Keys.data()),
                      Keys.size_in_bytes());
      writeEntry(Out, makeHeader(Header::Object, Key, Bytes), Bytes);
    }
  };
  // An allowed pair is text, so the file is for its owner alone.
  return writeAtomically(Path, Write,
                         sys::fs::owner_read | sys::fs::owner_write);
}

} // namespace consthash

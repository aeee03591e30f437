// An entry is a checksum, then LEB128 numbers and strings that start with their
// size. A list starts with its length.

#include "tool/scan/CacheEntry.h"
#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/LEB128.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace consthash {
namespace {

struct Encoder {
  void number(uint64_t Value) { encodeULEB128(Value, Out); }
  void text(StringRef Value) {
    number(Value.size());
    Out << Value;
  }

  std::string Bytes;
  raw_string_ostream Out{Bytes};
};

struct Decoder {
  explicit Decoder(StringRef Bytes) : In(Bytes, /*IsLittleEndian=*/true, 8) {}

  uint64_t number() { return In.getULEB128(Position); }
  StringRef text() { return In.getBytes(Position, number()); }
  void list(function_ref<void()> ReadOne) {
    for (uint64_t Left = number(); Left && Position; --Left)
      ReadOne();
  }
  bool failed() { return errorToBool(Position.takeError()); }

  DataExtractor In;
  DataExtractor::Cursor Position{0};
};

} // namespace

std::string encodeCacheEntry(const CacheEntry &Entry) {
  Encoder Checksum, Body;
  Body.number(Entry.Stamps);
  Body.number(Entry.Files.size());
  for (StringRef File : Entry.Files)
    Body.text(File);
  Body.text(Entry.Content);
  Checksum.number(xxHash64(Body.Bytes));
  return Checksum.Bytes + Body.Bytes;
}

std::optional<CacheEntry> decodeCacheEntry(StringRef Bytes) {
  Decoder In(Bytes);
  uint64_t Checksum = In.number();
  bool IsWhole = Checksum == xxHash64(Bytes.substr(In.Position.tell()));
  CacheEntry Entry = {{}, In.number(), {}};
  In.list([&] { Entry.Files.push_back(In.text()); });
  Entry.Content = In.text();
  if (In.failed() || !IsWhole)
    return std::nullopt;
  return Entry;
}

std::string encodeMarkers(const Markers &Found) {
  Encoder Out;
  Out.number(Found.Traits);
  Out.text(Found.Precompiled);
  Out.number(Found.Allowed.size());
  for (const AllowedPair &Pair : Found.Allowed) {
    Out.text(Pair.First);
    Out.text(Pair.Second);
  }
  Out.number(Found.Sites.size());
  StringRef File;
  for (const Site &Use : Found.Sites) {
    Out.number(Use.File != File);
    if (Use.File != std::exchange(File, Use.File))
      Out.text(File);
    Out.number(Use.Line);
    Out.number(Use.Used.Algo->index());
    Out.text(Use.Used.Text);
  }
  return Out.Bytes;
}

std::optional<Markers> decodeMarkers(const CacheEntry &Entry) {
  Markers Found;
  for (StringRef File : Entry.Files)
    Found.Included.push_back(File.copy(Found.Storage));
  Decoder In(Entry.Content.copy(Found.Storage));
  Found.Traits = In.number();
  Found.Precompiled = In.text();
  In.list([&] { Found.Allowed.push_back({In.text(), In.text()}); });
  StringRef File;
  In.list([&] {
    if (In.number())
      File = In.text();
    auto Line = static_cast<unsigned>(In.number());
    const Algorithm &Algo =
        allAlgorithms()[In.number() % allAlgorithms().size()];
    Found.Sites.push_back({{{Algo, In.text()}, File, Line}, {}});
  });
  if (In.failed())
    return std::nullopt;
  return Found;
}

} // namespace consthash

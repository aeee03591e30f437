// An entry is a checksum, then LEB128 numbers and strings that start with their
// size. A list starts with its length.

#include "tool/scan/CacheEntry.h"
#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/LEB128.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace consthash {

std::string encodeCacheEntry(const Markers &Found, uint64_t Stamps) {
  std::string Body, Checksum;
  raw_string_ostream Out(Body), Head(Checksum);
  auto Number = [&](uint64_t Value) { encodeULEB128(Value, Out); };
  auto Text = [&](StringRef Value) {
    Number(Value.size());
    Out << Value;
  };

  Number(Stamps);
  Number(Found.Included.size());
  for (StringRef File : Found.Included)
    Text(File);
  Number(Found.Allowed.size());
  for (const AllowedPair &Pair : Found.Allowed) {
    Text(Pair.First);
    Text(Pair.Second);
  }
  Number(Found.Sites.size());
  StringRef File;
  for (const Site &Use : Found.Sites) {
    Number(Use.File != File);
    if (Use.File != std::exchange(File, Use.File))
      Text(File);
    Number(Use.Line);
    Number(Use.Used.Algo->index());
    Text(Use.Used.Text);
  }
  encodeULEB128(xxHash64(Body), Head);
  return Checksum + Body;
}

std::optional<Markers> decodeCacheEntry(StringRef Bytes, uint64_t &Stamps) {
  Markers Found;
  DataExtractor In(Bytes.copy(Found.Storage), /*IsLittleEndian=*/true, 8);
  DataExtractor::Cursor Position(0);
  auto Number = [&] { return In.getULEB128(Position); };
  auto Text = [&] { return In.getBytes(Position, Number()); };
  auto Repeat = [&](auto ReadOne) {
    for (uint64_t Left = Number(); Left && Position; --Left)
      ReadOne();
  };

  uint64_t Checksum = Number();
  bool IsWhole = Checksum == xxHash64(Bytes.substr(Position.tell()));
  Stamps = Number();
  Repeat([&] { Found.Included.push_back(Text()); });
  Repeat([&] { Found.Allowed.push_back({Text(), Text()}); });
  StringRef File;
  Repeat([&] {
    if (Number())
      File = Text();
    auto Line = static_cast<unsigned>(Number());
    const Algorithm &Algo = allAlgorithms()[Number() % allAlgorithms().size()];
    Found.Sites.push_back({{{Algo, Text()}, File, Line}, {}, false});
  });
  if (errorToBool(Position.takeError()) || !IsWhole)
    return std::nullopt;
  return Found;
}

} // namespace consthash

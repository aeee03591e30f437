// REQUIRES: libfuzzer
// RUN: %fuzz %t %s tool/catalog/LogDecoder.cpp

#include "Inputs/Fuzz.h"
#include "tool/catalog/LogDecoder.h"
#include "llvm/Support/raw_ostream.h"

using namespace consthash;
using namespace llvm;

static std::string decode(StringRef Log, size_t PieceSize) {
  NameTable Known;
  for (const Algorithm &Algo : allAlgorithms())
    for (StringRef Text : {"player", "liquid", "costarring", "ppkttia", "café"})
      Known.insert({Algo, Text});
  std::string Decoded;
  raw_string_ostream Out(Decoded);
  LogDecoder Decoder(Known, Out);
  for (; !Log.empty(); Log = Log.substr(PieceSize))
    Decoder.feed(Log.take_front(PieceSize));
  Decoder.finish();
  return Out.str();
}

static void checkInput(StringRef Input) {
  std::string Whole = decode(Input, Input.size());
  for (size_t PieceSize : {1, 7, 40})
    assert(decode(Input, PieceSize) == Whole);

  // With the names taken out again, every byte is as it was.
  if (Input.contains('('))
    return;
  for (size_t Open = 0; (Open = Whole.find(" (")) != std::string::npos;)
    Whole.erase(Open, Whole.find(')', Open) + 1 - Open);
  assert(Whole == Input);
}

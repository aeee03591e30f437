// What the check of a CMake build reads: objects, archives, its manifest, link
// lines and its own record. Any of them may be half written.
//
// REQUIRES: libfuzzer
// RUN: rm -rf %t.seeds && mkdir %t.seeds && cd %t.seeds
// RUN: seed() { %clang -c %S/../link/released-names.c "$@"; }
// RUN: seed -o little.o
// RUN: seed -o big.o --target=powerpc-none-eabi
// RUN: seed -o bitcode.o -flto
// RUN: llvm-ar rc archive.a little.o
// RUN: env FUZZ_LENGTH=8192 %fuzz %t %s names/LinkSymbol.cpp \
// RUN:   tool/check/{LinkLine,Manifest,ObjectSymbols,Record}.cpp \
// RUN:   tool/driver/Words.cpp tool/io/{AtomicFile,Report}.cpp

#include "Inputs/Fuzz.h"
#include "tool/check/LinkLine.h"
#include "tool/check/ObjectSymbols.h"
#include "tool/check/Record.h"
#include "llvm/ADT/StringExtras.h"

using namespace consthash;
using namespace llvm;

static void checkObject(StringRef Input) {
  // A thin archive's members would be read from this machine.
  if (Input.take_front(7) == "!<thin>")
    return;
  ObjectSymbols Found = readObjectSymbols("input");
  for (const std::string &Mark : Found.Marks)
    assert(Input.contains(Mark));
  for (const LinkSymbol &Symbol : Found.Names)
    assert(Input.contains(Symbol.ValueSpace->Name));
}

static void checkManifest(StringRef Input) {
  auto Build = Manifest::read("input");
  if (!Build)
    return consumeError(Build.takeError());
  // So would a response file.
  if (Input.contains('@'))
    return;
  for (const consthash::Target &Linked : (*Build)->Targets) {
    std::vector<std::string> Line;
    for (StringRef Word : split(Linked.Language, ' '))
      Line.push_back(Word.str());
    if (auto Inputs = readLinkLine(**Build, Linked, Line))
      assert(!Inputs->contains(&Linked));
  }
}

/// The input is a part of a record, which is then cut or changed in one byte.
static void checkRecord(StringRef Input) {
  Record Written("input");
  PartList Parts = {Written.keep({Part::Function, 0, Input})};
  cantFail(Written.save({{1, &Parts}}));
  assert(Record("input").findObject(1)->front().Bytes == Input);

  std::string Saved = (*MemoryBuffer::getFile("input"))->getBuffer().str();
  uint64_t Choice = recordKey(Input);
  if (Choice % 2)
    Saved.resize(Choice / 2 % Saved.size());
  else
    Saved[Choice / 2 % Saved.size()] ^= 1;
  std::error_code Failure;
  raw_fd_ostream("damaged", Failure) << Saved;
  Record Damaged("damaged");
  if (auto Kept = Damaged.findObject(1))
    assert(Kept->size() == 1 && Kept->front().Bytes == Input);
}

static void checkInput(StringRef Input) {
  std::error_code Failure;
  raw_fd_ostream("input", Failure) << Input;
  assert(!Failure);
  checkObject(Input);
  checkManifest(Input);
  checkRecord(Input);
}

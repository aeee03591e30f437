// REQUIRES: libfuzzer
// RUN: %fuzz %t %s tool/catalog/Database.cpp \
// RUN:   tool/io/{InputFile,Json,Report,TextFile}.cpp

#include "tool/catalog/Database.h"
#include "Inputs/Fuzz.h"

using namespace consthash;
using namespace llvm;

static bool load(StringRef Bytes, NameTable &Table) {
  auto File = TextFile::decode({Bytes.begin(), Bytes.end()}, "db");
  return !errorToBool(File ? parseDatabase(*File, "db", Table)
                           : File.takeError());
}

static std::string save(const NameTable &Table) {
  std::string Bytes;
  raw_string_ostream Out(Bytes);
  writeDatabase(Out, Table.names());
  return Out.str();
}

static void checkInput(StringRef Input) {
  // The input serves as a database, and then as a name in it.
  NameTable Table, Again;
  load(Input, Table);
  Name Whole(allAlgorithms()[Input.size() % allAlgorithms().size()], Input);
  Table.insert(Whole);
  if (Input.size() % 2)
    Table.insert(Name::adopted(ownAlgorithms().back(), Input, Input.size()));

  std::string Saved = save(Table);
  assert(StringRef(Saved).count('\n') == Table.names().size() + 2);
  assert(load(Saved, Again) && save(Again) == Saved);
  assert(Again.find(Whole.space(), Whole.Value));
}

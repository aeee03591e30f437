// REQUIRES: libfuzzer
// RUN: %fuzz %t %s names/{AdoptionReport,FunctionName}.cpp \
// RUN:   tool/adopt/Hasher.cpp tool/driver/Words.cpp tool/io/Report.cpp \
// RUN:   -DCONSTHASH_VERSION='"1"'

#include "Inputs/Fuzz.h"
#include "names/AdoptionReport.h"
#include "names/FunctionName.h"
#include "tool/adopt/Hasher.h"

using namespace consthash;
using namespace llvm;

static void checkInput(StringRef Input) {
  // The input serves as a report, a hasher's answer and a function's name.
  if (auto Report = AdoptionReport::parse(Input))
    assert(AdoptionReport::parse(Report->print())->print() == Report->print());

  if (auto Hashed = parseHasherAnswer(Input, {"a", "b"}, "it"))
    assert(Hashed->size() == 2 && Hashed->back().Text == "b" &&
           Input.contains_insensitive(Hashed->back().hex().str()));
  else
    assert(!StringRef(toString(Hashed.takeError())).contains('\x1b'));

  if (auto Function = FunctionName::parse(Input))
    assert(!Function->Last.empty() && Function->Last.end() == Input.end());
  else
    consumeError(Function.takeError());

  // And then as the text of a site.
  AdoptionReport Report;
  Report.Calls.push_back({0, Input.str(), 1, 2, &ownAlgorithms().front(),
                          Input.str(), Input.size(), ""});
  assert(AdoptionReport::parse(Report.print())->Calls[0].Text == Input);
}

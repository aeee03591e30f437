// REQUIRES: libfuzzer
// RUN: %fuzz %t %s tool/catalog/Suggester.cpp

#include "tool/catalog/Suggester.h"
#include "Inputs/Fuzz.h"
#include "llvm/ADT/SmallVector.h"

using namespace consthash;
using namespace llvm;

/// The textbook table, whole.
static unsigned editsBetween(StringRef First, StringRef Second) {
  std::string A = canonicalPath(First);
  std::string B = canonicalPath(Second);
  std::vector Table(A.size() + 1, std::vector<unsigned>(B.size() + 1));
  for (size_t I = 0; I <= A.size(); ++I)
    for (size_t J = 0; J <= B.size(); ++J) {
      unsigned &Edits = Table[I][J] = I + J;
      if (I > 0 && J > 0)
        Edits = std::min({Table[I - 1][J] + 1, Table[I][J - 1] + 1,
                          Table[I - 1][J - 1] + (A[I - 1] != B[J - 1])});
      if (I > 1 && J > 1 && A[I - 1] == B[J - 2] && A[I - 2] == B[J - 1])
        Edits = std::min(Edits, Table[I - 2][J - 2] + 1);
    }
  return Table.back().back();
}

/// The first line is the mistyped name, and the others are the candidates.
static void checkInput(StringRef Input) {
  SmallVector<StringRef> Lines;
  Input.take_front(100).split(Lines, '\n');
  std::vector<Name> Candidates;
  std::vector<unsigned> Edits;
  for (StringRef Line : drop_begin(Lines)) {
    Candidates.emplace_back(DefaultAlgorithm, Line);
    Edits.push_back(editsBetween(Lines.front(), Line));
  }

  Suggester Nearby(Candidates);
  for (unsigned Limit = 0; Limit <= Suggester::MaxEdits; ++Limit) {
    const Name *Found = Nearby.nearest(Lines.front(), Limit);
    unsigned Best = Found ? Edits[Found - Candidates.data()] : Limit + 1;
    assert(!Found || Best <= Limit);
    assert(all_of(Edits, [&](unsigned Other) { return Other >= Best; }));
  }
}

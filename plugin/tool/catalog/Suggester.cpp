#include "tool/catalog/Suggester.h"
#include "llvm/ADT/STLExtras.h"
#include <array>

using namespace llvm;

namespace consthash {

namespace {
/// The edit-distance table between prefixes of a candidate (rows) and of the
/// wanted text. Only cells within Limit of the diagonal can matter, so a row
/// holds just those, with one too-far cell at each end.
class DistanceBand {
public:
  DistanceBand(StringRef Wanted, unsigned Limit)
      : Wanted(Wanted), Limit(Limit), Rows(Wanted.size() + Limit + 2) {
    for (Row &Cells : Rows)
      Cells.fill(Limit + 1);
    for (unsigned Column = 0; Column <= Limit && Column <= Wanted.size();
         ++Column)
      Rows[0][cell(0, Column)] = Column;
  }

  /// Fills the row for \p Prefix from those above it, and returns the least
  /// distance that anything with this prefix can have.
  unsigned extend(StringRef Prefix);

  /// The distance to the candidate whose last row was \p Depth.
  unsigned distance(size_t Depth) const {
    return Depth + Limit < Wanted.size()
               ? Limit + 1
               : Rows[Depth][cell(Depth, Wanted.size())];
  }

private:
  using Row = std::array<uint8_t, 2 * Suggester::MaxEdits + 3>;

  size_t cell(size_t Depth, size_t Column) const {
    return Column + Limit + 1 - Depth;
  }

  StringRef Wanted;
  unsigned Limit;
  std::vector<Row> Rows;
};
} // namespace

unsigned DistanceBand::extend(StringRef Prefix) {
  size_t Depth = Prefix.size();
  Row &Cells = Rows[Depth];
  const Row &Above = Rows[Depth - 1];
  unsigned Least = Limit + 1;
  for (size_t Column = Depth - std::min<size_t>(Depth, Limit),
              Last = std::min(Wanted.size(), Depth + Limit);
       Column <= Last; ++Column) {
    size_t I = cell(Depth, Column);
    unsigned Edits = std::min(Above[I + 1], Cells[I - 1]) + 1;
    if (Column > 0)
      Edits = std::min<unsigned>(
          Edits, Above[I] + (Wanted[Column - 1] != Prefix.back()));
    if (Column > 1 && Depth > 1 && Wanted[Column - 2] == Prefix.back() &&
        Wanted[Column - 1] == Prefix[Depth - 2])
      Edits = std::min(Edits, Rows[Depth - 2][I] + 1U);
    Cells[I] = std::min(Edits, Limit + 1);
    Least = std::min(Least, Edits);
  }
  return Least;
}

Suggester::Suggester(ArrayRef<Name> Names) {
  Candidates.reserve(Names.size());
  for (const Name &Known : Names)
    Candidates.push_back({canonicalPath(Known.Text), &Known, 0, Names.size()});
  llvm::sort(Candidates, [](const Candidate &A, const Candidate &B) {
    int Order = A.Canonical.compare(B.Canonical);
    return Order ? Order < 0 : A.Original->Text < B.Original->Text;
  });

  for (size_t I = Candidates.size(); I-- > 1;) {
    StringRef Text = Candidates[I].Canonical,
              Before = Candidates[I - 1].Canonical;
    size_t Shared =
        std::mismatch(Text.begin(), Text.end(), Before.begin(), Before.end())
            .first -
        Text.begin();
    size_t Leap = I + 1;
    while (Leap != Candidates.size() && Candidates[Leap].Shared >= Shared)
      Leap = Candidates[Leap].Leap;
    Candidates[I].Shared = Shared;
    Candidates[I].Leap = Leap;
  }
}

const Name *Suggester::search(StringRef Canonical, unsigned Limit) const {
  DistanceBand Band(Canonical, Limit);
  const Name *Best = nullptr;
  unsigned ToBeat = Limit + 1;
  for (size_t I = 0; I != Candidates.size() && ToBeat != 0;) {
    const Candidate &Next = Candidates[I++];
    StringRef Text = Next.Canonical;
    size_t Depth = Next.Shared;
    while (Depth != Text.size() &&
           Band.extend(Text.take_front(Depth + 1)) < ToBeat)
      ++Depth;
    if (Depth != Text.size()) {
      while (I != Candidates.size() && Candidates[I].Shared > Depth)
        I = Candidates[I].Leap;
    } else if (Band.distance(Depth) < ToBeat) {
      ToBeat = Band.distance(Depth);
      Best = Next.Original;
    }
  }
  return Best;
}

const Name *Suggester::nearest(StringRef Text, unsigned Limit) const {
  std::string Canonical = canonicalPath(Text);
  Limit = std::min(Limit, MaxEdits);
  // Most typos are one edit away, and a narrow search is far quicker.
  for (unsigned Narrow = 1; Narrow < Limit; Narrow *= 2)
    if (const Name *Found = search(Canonical, Narrow))
      return Found;
  return search(Canonical, Limit);
}

} // namespace consthash

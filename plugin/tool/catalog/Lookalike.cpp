#include "tool/catalog/Lookalike.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace consthash {

/// A character and the marks that combine with it, as code points.
using Letter = SmallVector<UTF32, 2>;

/// Accents, the later parts of a Korean syllable, and Japanese voicing marks.
static bool isCombining(UTF32 Point) {
  return (Point >= 0x300 && Point <= 0x36f) ||
         (Point >= 0x1160 && Point <= 0x11ff) || Point == 0x3099 ||
         Point == 0x309a;
}

/// Stops at the first byte that is not UTF-8.
static SmallVector<Letter, 0> splitIntoLetters(StringRef Text) {
  SmallVector<Letter, 0> Letters;
  UTF32 Point = 0;
  for (const UTF8 *Next = Text.bytes_begin();
       Next != Text.bytes_end() &&
       convertUTF8Sequence(&Next, Text.bytes_end(), &Point, strictConversion) ==
           conversionOK;) {
    if (Letters.empty() || !isCombining(Point))
      Letters.emplace_back();
    Letters.back().push_back(Point);
  }
  return Letters;
}

static bool isPlainAscii(const Letter &L) {
  return L.size() == 1 && L.front() < 0x80;
}

static bool mayBeOneLetter(const Letter &First, const Letter &Second) {
  return First == Second || (First.size() != Second.size() &&
                             !isPlainAscii(First) && !isPlainAscii(Second));
}

bool mayDifferByDecomposition(StringRef First, StringRef Second) {
  SmallVector<Letter, 0> A = splitIntoLetters(First),
                         B = splitIntoLetters(Second);
  return A != B &&
         std::equal(A.begin(), A.end(), B.begin(), B.end(), mayBeOneLetter);
}

static std::string spellCodePoints(const Letter &L) {
  if (L.empty())
    return "nothing";
  std::string Text;
  raw_string_ostream Out(Text);
  interleave(
      L, Out, [&](UTF32 Point) { Out << format("U+%04X", Point); }, " ");
  return Text;
}

std::string describeHiddenDifference(StringRef Wanted, StringRef Listed) {
  SmallVector<Letter, 0> A = splitIntoLetters(Wanted),
                         B = splitIntoLetters(Listed);
  auto [InWanted, InListed] =
      std::mismatch(A.begin(), A.end(), B.begin(), B.end());
  Letter Ours = InWanted == A.end() ? Letter() : *InWanted;
  Letter Theirs = InListed == B.end() ? Letter() : *InListed;
  auto IsVisible = [](const Letter &L) { return L.empty() || isPlainAscii(L); };
  if (IsVisible(Ours) && IsVisible(Theirs))
    return {};
  std::string Sentence = "That has " + spellCodePoints(Theirs) +
                         " where the code has " + spellCodePoints(Ours);
  if (mayDifferByDecomposition(Wanted, Listed))
    Sentence += ": one of them is decomposed into a letter and a combining "
                "mark, as in a Mac's file names";
  return Sentence;
}

} // namespace consthash

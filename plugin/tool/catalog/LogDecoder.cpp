#include "tool/catalog/LogDecoder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/raw_ostream.h"
#include <array>
#include <charconv>

using namespace llvm;

namespace consthash {

/// Numbers with fewer significant digits are counts, sizes and ports.
static constexpr size_t MinDigits = 6;
/// Longer words hold no value, even with the end of a colour code in front.
static constexpr size_t MaxWordSize = 32;
/// How far back a word's meaning can depend on the text.
static constexpr size_t MaxContext = MaxWordSize + 1;

static constexpr auto WordBytes = [] {
  std::array<bool, 256> Set = {};
  for (char C = '0'; C <= '9'; ++C)
    Set[C] = true;
  for (char C = 'a'; C <= 'z'; ++C)
    Set[C] = Set[C - 'a' + 'A'] = true;
  Set['_'] = true;
  return Set;
}();

static bool isWordByte(unsigned char C) { return WordBytes[C]; }

/// Sets a byte of \p Marks to 1 wherever MinDigits hex digits start in \p Text,
/// as they do in every value. With no branch, the compiler vectorises this.
static void markDigitRuns(StringRef Text, std::string &Marks) {
  Marks.assign(Text.size() + MinDigits, 0);
  char *Mark = Marks.data();
  for (size_t I = 0; I != Text.size(); ++I) {
    uint8_t Digit = Text.data()[I] - '0', Letter = (Text.data()[I] | 32) - 'a';
    Mark[I] = (Digit < 10) | (Letter < 6);
  }
  static_assert(MinDigits == 6);
  for (size_t I = 0; I != Text.size(); ++I)
    Mark[I] &=
        Mark[I + 1] & Mark[I + 2] & Mark[I + 3] & Mark[I + 4] & Mark[I + 5];
}

static size_t startOfWord(StringRef Text, size_t End) {
  while (End != 0 && isWordByte(Text[End - 1]))
    --End;
  return End;
}

/// How much of \p Text means the same whatever follows it.
static size_t settledSize(StringRef Text) {
  StringRef Stem = Text;
  Stem.consume_back(".");
  size_t Begin = startOfWord(Stem, Stem.size());
  size_t WordSize = Stem.size() - Begin;
  return WordSize == 0 || WordSize > MaxWordSize ? Text.size() : Begin;
}

static std::optional<uint64_t> parseNumber(StringRef Digits, int Base) {
  uint64_t Value = 0;
  auto [End, Fault] =
      std::from_chars(Digits.begin(), Digits.end(), Value, Base);
  if (End != Digits.end() || Fault != std::errc())
    return std::nullopt;
  return Value;
}

/// Whether \p Text ends in a terminal's colour code, but for the final `m`.
static bool endsInOpenColour(StringRef Text) {
  while (!Text.empty() && (isDigit(Text.back()) || Text.back() == ';'))
    Text = Text.drop_back();
  return Text.consume_back("\x1b[");
}

static bool endsInMinusSign(StringRef Text) {
  if (!Text.consume_back("-"))
    return false;
  // After a word it is a hyphen.
  return Text.empty() || !isWordByte(Text.back()) ||
         (Text.consume_back("m") && endsInOpenColour(Text));
}

/// Test frameworks print a number as the source has it, with its type's suffix.
static StringRef withoutSuffix(StringRef Word) {
  StringRef Digits = Word;
  bool IsHex = Digits.consume_front("0x") || Digits.consume_front("0X");
  StringRef Suffix = Digits.drop_while(
      [&](char C) { return IsHex ? isHexDigit(C) : isDigit(C); });
  // Those of C and C++, then those of MSVC and Rust.
  static constexpr StringLiteral Known[] = {
      "u",    "l",   "ul",  "lu",   "ll",   "ull",  "llu", "z",
      "uz",   "zu",  "wb",  "uwb",  "wbu",  "i32",  "i64", "ui32",
      "ui64", "u32", "u64", "_i32", "_i64", "_u32", "_u64"};
  return is_contained(Known, Suffix.lower()) ? Word.drop_back(Suffix.size())
                                             : Word;
}

static bool isPartOfFraction(StringRef Before, StringRef After) {
  return (Before.consume_back(".") && !Before.empty() &&
          isDigit(Before.back())) ||
         (After.consume_front(".") && !After.empty() && isDigit(After.front()));
}

LogDecoder::LogDecoder(const NameTable &Known, raw_ostream &Out)
    : Out(Out), MayBeKnown(NextPowerOf2(16 * Known.names().size())),
      Labels(Known.names().size()) {
  NameTable::Namesakes Namesakes = Known.namesakes();
  for (const auto &Entry : enumerate(Known.names())) {
    const Name &First = Entry.value();
    auto [Label, IsNew] = Labels.try_emplace({&First.space(), First.Value});
    if (!IsNew)
      continue;
    std::string Text = escapeText(First.Text);
    for (NameTable::Index Other : Namesakes.lookup(Entry.index()))
      Text += " or " + escapeText(Known[Other].Text);
    Label->second = StringRef(Text).copy(LabelTexts);
    MayBeKnown.set(filterBit(First.Value));
  }
  for (const Space *In : allSpaces())
    if (any_of(Known.names(),
               [&](const Name &Entry) { return &Entry.space() == In; }))
      Spaces.push_back(In);
}

/// From the low half alone, which widening does not change.
unsigned LogDecoder::filterBit(uint64_t Value) const {
  return Lo_32(Value) & (MayBeKnown.size() - 1);
}

void LogDecoder::lookUp(uint64_t Value) {
  if (!MayBeKnown.test(filterBit(Value)))
    return;
  for (const Space *In : Spaces)
    if (std::optional<uint64_t> Narrow = In->narrow(Value))
      if (auto Label = Labels.find({In, *Narrow}); Label != Labels.end())
        Matches.push_back(Label->second);
}

void LogDecoder::lookUpWord(StringRef Before, StringRef Word, StringRef After) {
  // The end of a colour code runs into the word that it colours.
  size_t Skip = Word.take_front(4).find('m');
  if (Skip != StringRef::npos &&
      endsInOpenColour({Before.data(), Before.size() + Skip}))
    Word = Word.drop_front(Skip + 1);
  lookUpNumber(Before, Word, After);
}

void LogDecoder::lookUpNumber(StringRef Before, StringRef Word,
                              StringRef After) {
  StringRef Hex = Word;
  bool HasPrefix = Hex.consume_front("0x") || Hex.consume_front("0X");
  std::optional<uint64_t> AsHex = parseNumber(Hex, 16);
  std::optional<uint64_t> AsDecimal;
  if (!HasPrefix)
    AsDecimal = parseNumber(Word, 10);
  if (!AsHex && !AsDecimal) {
    if (StringRef Number = withoutSuffix(Word); Number.size() != Word.size())
      lookUpNumber(Before, Number, After);
    return;
  }
  if (AsDecimal && isPartOfFraction(Before, After))
    return;

  bool IsLarge = Hex.ltrim('0').size() >= MinDigits;
  bool IsNegative = AsDecimal && endsInMinusSign(Before);
  if (AsDecimal && IsLarge && !IsNegative)
    lookUp(*AsDecimal);
  if (IsLarge && IsNegative && *AsDecimal <= 1ULL << 63)
    lookUp(-*AsDecimal);
  if (AsHex && !IsNegative && (IsLarge || Hex.size() == 8 || Hex.size() == 16))
    lookUp(*AsHex);
}

void LogDecoder::drain(bool AtEnd) {
  StringRef Text = Window;
  StringRef Settled = AtEnd ? Text : Text.take_front(settledSize(Text));
  markDigitRuns(Settled, DigitRuns);
  for (size_t End = Written;
       (End = DigitRuns.find(1, End)) != std::string::npos;) {
    size_t Begin = startOfWord(Text, End);
    while (End != Text.size() && isWordByte(Text[End]))
      ++End;
    if (End - Begin <= MaxWordSize)
      lookUpWord(Text.take_front(Begin).take_back(MaxContext),
                 Text.slice(Begin, End), Text.drop_front(End));
    if (!Matches.empty()) {
      Out << Text.slice(Written, End) << " (";
      interleave(Matches, Out, " or ");
      Out << ')';
      Matches.clear();
      Written = End;
    }
  }

  Out << Settled.drop_front(Written);
  Written = std::min(Settled.size(), MaxContext);
  Window.erase(0, Settled.size() - Written);
}

void LogDecoder::feed(StringRef Piece) {
  Window += Piece;
  drain(/*AtEnd=*/false);
}

} // namespace consthash

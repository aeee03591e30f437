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

using ByteSet = std::array<bool, 256>;

static constexpr ByteSet digitsAndLettersUpTo(char Last) {
  ByteSet Set = {};
  for (char C = '0'; C <= '9'; ++C)
    Set[C] = true;
  for (char C = 'a'; C <= Last; ++C)
    Set[C] = Set[C - 'a' + 'A'] = true;
  return Set;
}

static bool isWordByte(unsigned char C) {
  static constexpr ByteSet Alphanumerics = digitsAndLettersUpTo('z');
  return Alphanumerics[C] || C == '_';
}

/// Where the next run of MinDigits hex digits ends, which every value has. A
/// branch for each word would be mispredicted, and take most of the time.
static size_t findDigits(StringRef Text, size_t From) {
  static constexpr ByteSet HexDigits = digitsAndLettersUpTo('f');
  constexpr unsigned FullRun = (1 << MinDigits) - 1;
  unsigned Recent = 0;
  for (unsigned char Byte : Text.drop_front(From)) {
    ++From;
    Recent = 2 * Recent + HexDigits[Byte];
    if ((Recent & FullRun) == FullRun)
      return From;
  }
  return StringRef::npos;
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
  StringRef Suffix = Digits.drop_while(IsHex ? isHexDigit : isDigit);
  // Those of C and C++, then those of MSVC and Rust.
  static constexpr StringLiteral Known[] = {
      "u",    "l",   "ul",  "lu",   "ll",   "ull",  "llu", "z",
      "uz",   "zu",  "wb",  "uwb",  "wbu",  "i32",  "i64", "ui32",
      "ui64", "u32", "u64", "_i32", "_i64", "_u32", "_u64"};
  return !Suffix.empty() && is_contained(Known, Suffix.lower())
             ? Word.drop_back(Suffix.size())
             : Word;
}

static bool isPartOfFraction(StringRef Before, StringRef After) {
  return (Before.consume_back(".") && !Before.empty() &&
          isDigit(Before.back())) ||
         (After.consume_front(".") && !After.empty() && isDigit(After.front()));
}

LogDecoder::LogDecoder(const NameTable &Known, raw_ostream &Out)
    : Known(Known), Out(Out),
      MayBeKnown(NextPowerOf2(16 * Known.names().size())),
      Namesakes(Known.namesakes()) {
  for (const Name &Entry : Known.names())
    MayBeKnown.set(filterBit(Entry.Value));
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
  // A 32-bit value may have been widened, with or without its sign.
  bool IsNarrow = isUInt<32>(Value) || isInt<32>(Value);
  for (const Space *In : Spaces) {
    bool IsWide = In->Bits == 64;
    if (!IsWide && !IsNarrow)
      continue;
    if (auto First = Known.find(*In, IsWide ? Value : Lo_32(Value)))
      Matches.push_back(*First);
  }
}

void LogDecoder::lookUpWord(StringRef Before, StringRef Word, StringRef After) {
  // The end of a colour code runs into the word that it colours.
  size_t Skip = Word.take_front(4).find('m');
  if (Skip != StringRef::npos &&
      endsInOpenColour({Before.data(), Before.size() + Skip}))
    Word = Word.drop_front(Skip + 1);

  Word = withoutSuffix(Word);
  StringRef Hex = Word;
  bool HasPrefix = Hex.consume_front("0x") || Hex.consume_front("0X");
  std::optional<uint64_t> AsHex = parseNumber(Hex, 16);
  std::optional<uint64_t> AsDecimal;
  if (!HasPrefix)
    AsDecimal = parseNumber(Word, 10);
  if ((!AsHex && !AsDecimal) || (AsDecimal && isPartOfFraction(Before, After)))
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

void LogDecoder::writeMatches() {
  StringRef Separator = " (";
  auto WriteName = [&](NameTable::Index Index) {
    Out << std::exchange(Separator, " or ");
    printEscaped(Out, Known[Index].Text);
  };
  for (NameTable::Index First : Matches) {
    WriteName(First);
    if (auto Others = Namesakes.find(First); Others != Namesakes.end())
      for_each(Others->second, WriteName);
  }
  Out << ')';
  Matches.clear();
}

void LogDecoder::drain(bool AtEnd) {
  StringRef Text = Window;
  StringRef Settled = AtEnd ? Text : Text.take_front(settledSize(Text));
  for (size_t End = Written;
       (End = findDigits(Settled, End)) != StringRef::npos;) {
    size_t Begin = startOfWord(Text, End);
    End += Text.drop_front(End).take_while(isWordByte).size();
    if (End - Begin <= MaxWordSize)
      lookUpWord(Text.take_front(Begin).take_back(MaxContext),
                 Text.slice(Begin, End), Text.drop_front(End));
    if (!Matches.empty()) {
      Out << Text.slice(Written, End);
      Written = End;
      writeMatches();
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

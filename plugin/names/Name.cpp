#include "names/Name.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Unicode.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace consthash {

Name Name::adopted(const Algorithm &Own, StringRef Text, uint64_t Value) {
  assert(Own.isOwn());
  for (const Algorithm &Algo : allAlgorithms())
    if (Algo.ValueSpace == Own.ValueSpace && Algo.Hash(Text) == Value)
      return {Algo, Text, Value};
  return {Own, Text, Value};
}

std::optional<std::string> Name::macroSpelling() const {
  if (!Algo->isOwn())
    return std::nullopt;
  const Algorithm &Exact = *find_if(allAlgorithms(), [&](const Algorithm &A) {
    return A.ValueSpace == &space() && !A.isPath();
  });
  bool HasSlash = Text.find_first_of("/\\") != StringRef::npos;
  for (std::string Spelling : {Text.upper(), Text.lower(), Text.str()})
    for (StringRef Change : {"//", "\\/", "/\\"}) {
      std::replace(Spelling.begin(), Spelling.end(), Change[0], Change[1]);
      if (Exact.Hash(Spelling) == Value)
        return Spelling;
      if (!HasSlash)
        break;
    }
  return std::nullopt;
}

std::string Name::identity() const {
  std::optional<std::string> Spelling = macroSpelling();
  return Spelling ? *Spelling : canonicalText();
}

uint64_t Name::digest() const {
  if (std::optional<std::string> Spelling = macroSpelling())
    return xxHash64(*Spelling) + space().DigestSalt;
  // One text may have a value under each of several functions.
  if (Algo->isOwn())
    return xxHash64(canonicalText() + '\0' + hex().str().str()) +
           space().DigestSalt;
  return (Algo->isPath() ? xxHash64(canonicalPath(Text)) : xxHash64(Text)) +
         space().DigestSalt;
}

/// The length of the printable character that starts \p Text, or 0.
static size_t printablePrefix(StringRef Text) {
  if (isASCII(Text.front()))
    return isPrint(Text.front()) ? 1 : 0;
  const UTF8 *Next = Text.bytes_begin();
  UTF32 Character = 0;
  if (convertUTF8Sequence(&Next, Text.bytes_end(), &Character,
                          strictConversion) != conversionOK ||
      !sys::unicode::isPrintable(static_cast<int>(Character)))
    return 0;
  return Next - Text.bytes_begin();
}

/// It has no early exit, so that the compiler can vectorise it.
static bool needsNoEscape(StringRef Text) {
  uint8_t IsSpecial = 0;
  for (uint8_t Byte : Text)
    IsSpecial |= (Byte < ' ') | (Byte > '~') | (Byte == '\\') | (Byte == '"');
  return !IsSpecial;
}

static std::string escape(StringRef Text, bool InQuotes) {
  if (needsNoEscape(Text))
    return Text.str();
  static constexpr StringLiteral Special = "\n\r\t\\\"", Letters = "nrt\\\"";
  std::string Escaped;
  while (!Text.empty()) {
    size_t Size = 1;
    size_t Index = Special.drop_back(InQuotes ? 0 : 1).find(Text.front());
    if (Index != StringRef::npos) {
      Escaped += {'\\', Letters[Index]};
    } else if (size_t Printable = printablePrefix(Text)) {
      Size = Printable;
      Escaped += Text.take_front(Size);
    } else {
      Escaped += "\\x" + toHex(Text.take_front(), /*LowerCase=*/true);
    }
    Text = Text.drop_front(Size);
  }
  return Escaped;
}

std::string escapeText(StringRef Text) { return escape(Text, false); }

void printEscaped(raw_ostream &Out, StringRef Text) {
  if (needsNoEscape(Text))
    Out << Text;
  else
    Out << escapeText(Text);
}

std::string quoteText(StringRef Text) { return '"' + escape(Text, true) + '"'; }

std::string describeCollision(const Name &Later, const Name &Earlier) {
  return "hash collision: " + quoteText(Later.Text) + " and " +
         quoteText(Earlier.Text) + " both hash to " + Later.hex().str().str();
}

std::string describeEarlierUse(const Name &Earlier) {
  return quoteText(Earlier.Text) + " is used here";
}

} // namespace consthash

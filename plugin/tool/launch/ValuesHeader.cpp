#include "tool/launch/ValuesHeader.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace consthash {

/// Each use of a key expands the comparisons with all of its names. Above this
/// many, a function or a count is quicker.
static constexpr size_t MostInMacro = 16;

namespace {

struct KeyUses {
  bool hasNamesOfOneSize() const {
    return std::adjacent_find(Names.begin(), Names.end(),
                              [](const Name &A, const Name &B) {
                                return A.Text.size() == B.Text.size();
                              }) != Names.end();
  }

  const Site *First = nullptr;
  /// Distinct, by size and then by text.
  std::vector<Name> Names;
  bool IsQuoted = false;
  bool HasU8Literal = false;
};

/// Writes constant expressions about the literal `s`, whose size is `n`.
class Comparer {
public:
  /// Outside a constexpr function, a test of text needs to be made a constant.
  Comparer(raw_ostream &Out, const Markers &Found, const KeyUses &Key,
           bool InFunction)
      : Out(Out), ComparesText(Found.has(Trait::ComparesText)),
        IsCharLiteral(!InFunction && !Key.HasU8Literal),
        Size(InFunction ? "n" : "sizeof(s)"),
        Known(InFunction || Found.has(Trait::HasConstexpr)
                  ? "("
                  : "CONSTHASH_DETAIL_KNOWN(") {}

  /// Whether `s` is one of \p Names.
  void writeIsAmong(ArrayRef<Name> Names) {
    writeChoice(Names, [&](const Name &Only) { writeIs(Only.Text); });
  }
  /// The value of `s`, given that it is.
  void writeValue(ArrayRef<Name> Names) {
    writeChoice(Names, [&](const Name &Only) { writeNumber(Only); });
  }

private:
  void writeChoice(ArrayRef<Name> Names, function_ref<void(const Name &)> Leaf);
  void writeIs(StringRef Text);
  void writeBytes(StringRef Text);
  void writeComparison(StringRef Text, size_t Offset);
  void writeNumber(const Name &Used);

  raw_ostream &Out;
  const bool ComparesText, IsCharLiteral;
  const StringRef Size, Known;
};

} // namespace

static MapVector<StringRef, KeyUses> groupByKey(const Markers &Found) {
  MapVector<StringRef, KeyUses> Keys;
  for (const Site &Use : Found.Sites) {
    KeyUses &Key = Keys[Use.Key];
    if (!Key.First)
      Key.First = &Use;
    Key.Names.push_back(Use.Used);
    Key.IsQuoted |= Use.IsQuoted;
    Key.HasU8Literal |= Use.IsU8Literal;
  }
  for (KeyUses &Key : make_second_range(Keys)) {
    llvm::sort(Key.Names, [](const Name &A, const Name &B) {
      return std::pair(A.Text.size(), A.Text) <
             std::pair(B.Text.size(), B.Text);
    });
    Key.Names.erase(std::unique(Key.Names.begin(), Key.Names.end(),
                                [](const Name &A, const Name &B) {
                                  return A.Text == B.Text;
                                }),
                    Key.Names.end());
  }
  return Keys;
}

static bool needsCounting(const KeyUses &Key, const Markers &Found) {
  if (Found.has(Trait::EmitsMeasuredText))
    return Key.Names.size() > 1;
  return !Found.has(Trait::ComparesText) && Key.hasNamesOfOneSize();
}

static bool takesFunction(const KeyUses &Key, const Markers &Found) {
  return Key.Names.size() > MostInMacro && Found.has(Trait::HasConstexpr) &&
         Found.has(Trait::ComparesText);
}

KeysToCount findKeysToCount(const Markers &Found) {
  KeysToCount Keys;
  for (const auto &[Spelling, Key] : groupByKey(Found)) {
    bool IsNeeded = needsCounting(Key, Found);
    bool IsSlow = Key.Names.size() > MostInMacro && !takesFunction(Key, Found);
    if (IsNeeded)
      Keys.Needed.push_back(Key.First);
    if (IsNeeded || IsSlow || (Key.IsQuoted && Key.Names.size() > 1))
      Keys.Wanted.push_back(Key.First);
  }
  return Keys;
}

std::string writeCounting(ArrayRef<const Site *> Sites) {
  std::string Text;
  raw_string_ostream Out(Text);
  // Clang 22 warns of __COUNTER__ even in a system header's macro.
  Out << "#if __clang_major__ + 0 >= 22\n"
         "#pragma clang diagnostic ignored \"-Wc2y-extensions\"\n"
         "#endif\n";
  for (const Site *Use : Sites)
    Out << "#undef " << Use->Key << "\n#define " << Use->Key
        << " CONSTHASH_DETAIL_COUNTED(" << Use->Key << "_)\n";
  return Text;
}

void Comparer::writeNumber(const Name &Used) {
  HexValue Hex = Used.hex();
  if (Used.space().Bits == 32)
    Out << Hex.str() << 'U';
  else
    Out << "CONSTHASH_DETAIL_U64(" << Hex.str().substr(2, 8) << ','
        << Hex.str().substr(10) << ')';
}

/// Octal escapes mean the same bytes in every character set.
void Comparer::writeBytes(StringRef Text) {
  Out << '"';
  for (uint8_t Byte : Text)
    Out << '\\' << char('0' + (Byte >> 6)) << char('0' + (Byte >> 3 & 7))
        << char('0' + (Byte & 7));
  Out << '"';
}

/// Compares \p Text, which has no NUL, and a NUL with the bytes at \p Offset.
void Comparer::writeComparison(StringRef Text, size_t Offset) {
  Out << "__builtin_memcmp("
      << (Offset ? "&(s)[" + std::to_string(Offset) + "]," : "s,");
  writeBytes(Text);
  Out << ',' << Text.size() + 1 << ')';
}

void Comparer::writeIs(StringRef Text) {
  if (!ComparesText) {
    Out << Size << "==" << Text.size() + 1;
    return;
  }
  Out << Known;
  // The form that compiles fastest. The last byte, which is in no UTF-8, shows
  // that `s` does not go on after a NUL.
  if (IsCharLiteral && !Text.contains('\0')) {
    Out << R"(!__builtin_strcmp(s "\377",)";
    writeBytes((Text + "\377").str());
    Out << "))";
    return;
  }
  Out << Size << "==" << Text.size() + 1;
  // Older GCCs compare no further than a NUL.
  for (StringRef Piece : split(Text, '\0')) {
    Out << "&&!";
    writeComparison(Piece, Piece.data() - Text.data());
  }
  Out << ')';
}

/// A binary search, which takes it that `s` is one of \p Names.
void Comparer::writeChoice(ArrayRef<Name> Names,
                           function_ref<void(const Name &)> Leaf) {
  if (Names.size() == 1)
    return Leaf(Names.front());
  size_t Split = Names.size() / 2;
  size_t Length = Names[Split].Text.size();
  auto HasNul = [](const Name &Each) { return Each.Text.contains('\0'); };
  Out << '(';
  if (Names.front().Text.size() != Names.back().Text.size()) {
    Length += Length == Names.front().Text.size();
    Split = count_if(
        Names, [&](const Name &Each) { return Each.Text.size() < Length; });
    Out << Size << "<=" << Length;
  } else if (any_of(Names, HasNul)) {
    Split = 1;
    writeIs(Names.front().Text);
  } else {
    assert(ComparesText && "this key needed to be counted");
    Out << Known << Size << "==" << Length + 1 << "&&";
    writeComparison(Names[Split].Text, 0);
    Out << "<0)";
  }
  Out << '?';
  writeChoice(Names.take_front(Split), Leaf);
  Out << ':';
  writeChoice(Names.drop_front(Split), Leaf);
  Out << ')';
}

/// Defines STEM_is and STEM_value, and returns the stem. It is a digest of
/// them, since a precompiled header may have defined the same ones.
static std::string writeFunctions(raw_ostream &Out, const KeyUses &Key,
                                  const Markers &Found) {
  ArrayRef<Name> Names = Key.Names;
  std::string IsAmong, Value;
  raw_string_ostream IsAmongOut(IsAmong), ValueOut(Value);
  Comparer(IsAmongOut, Found, Key, /*InFunction=*/true).writeIsAmong(Names);
  Comparer(ValueOut, Found, Key, /*InFunction=*/true).writeValue(Names);
  std::string Stem = "consthash_detail_" + utohexstr(xxHash64(IsAmong + Value));
  auto Define = [&](const Twine &Type, StringRef Ending, StringRef Body) {
    Out << "template <class Char> constexpr " << Type << ' ' << Stem << Ending
        << "(const Char *s, consthash_size_t n) { return " << Body << "; }\n";
  };
  Out << "#ifndef " << Stem << "\n#define " << Stem << "\nextern \"C++\" {\n";
  Define("bool", "_is", IsAmong);
  Define(Names.front().space().Bits == 32 ? "consthash_t" : "consthash64_t",
         "_value", Value);
  Out << "}\n#endif\n";
  return Stem;
}

std::string writeValues(const Markers &Found) {
  std::string Text;
  raw_string_ostream Out(Text);
  for (const auto &[Spelling, Key] : groupByKey(Found)) {
    assert(!needsCounting(Key, Found));
    Comparer InMacro(Out, Found, Key, /*InFunction=*/false);
    std::string Stem =
        takesFunction(Key, Found) ? writeFunctions(Out, Key, Found) : "";
    unsigned Bits = Key.Names.front().space().Bits;
    // A precompiled header may have had the same key.
    Out << "#undef " << Spelling << "\n#define " << Spelling
        << "(s,unseen) CONSTHASH_DETAIL_VALUE" << Bits << '(';
    // A check would bring the name into the user's string.
    if (Key.IsQuoted && Key.Names.size() == 1) {
      Out << '1';
    } else {
      if (any_of(Key.Names, [](const Name &N) { return !isASCII(N.Text); }))
        Out << "CONSTHASH_DETAIL_IN_UTF8(s)&&";
      if (!Found.has(Trait::ComparesText))
        Out << "CONSTHASH_DETAIL_KEEPS_ASCII&&";
      if (Stem.empty())
        InMacro.writeIsAmong(Key.Names);
      else
        Out << "::" << Stem << "_is(s,sizeof(s))";
    }
    Out << ',';
    if (Key.Names.size() > 1)
      Out << "CONSTHASH_DETAIL_CHOSEN" << Bits << '(';
    if (Stem.empty())
      InMacro.writeValue(Key.Names);
    else
      Out << "::" << Stem << "_value(s,sizeof(s))";
    Out << (Key.Names.size() > 1 ? "))\n" : ")\n");
  }
  return Text;
}

} // namespace consthash

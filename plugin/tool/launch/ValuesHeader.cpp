#include "tool/launch/ValuesHeader.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace consthash {

/// Each use of a key expands the test for all of its names.
static constexpr size_t MostSizes = 8;

namespace {
struct KeyUses {
  /// One for each size of name.
  SmallVector<const Site *, 1> Sites;
  bool IsAscii = true;
  bool IsQuoted = false;
  bool IsCrowded = false;
};
} // namespace

static MapVector<StringRef, KeyUses> groupByKey(const Markers &Found) {
  MapVector<StringRef, KeyUses> Keys;
  for (const Site &Use : Found.Sites) {
    KeyUses &Key = Keys[Use.Key];
    const auto *SameSize = find_if(Key.Sites, [&](const Site *Other) {
      return Other->Used.Text.size() == Use.Used.Text.size();
    });
    if (SameSize != Key.Sites.end())
      Key.IsCrowded |= (*SameSize)->Used.Value != Use.Used.Value;
    else if (Key.Sites.size() == MostSizes)
      Key.IsCrowded = true;
    else
      Key.Sites.push_back(&Use);
    Key.IsAscii &= isASCII(Use.Used.Text);
    Key.IsQuoted |= Use.IsQuoted;
    Key.IsCrowded |=
        (Key.IsQuoted || Found.EmitsMeasuredText) && Key.Sites.size() > 1;
  }
  return Keys;
}

std::vector<const Site *> findCrowdedSites(const Markers &Found) {
  std::vector<const Site *> Crowded;
  for (const auto &[Key, Uses] : groupByKey(Found))
    if (Uses.IsCrowded)
      Crowded.push_back(Uses.Sites.front());
  return Crowded;
}

std::string writePreamble(const Markers &Found,
                          ArrayRef<const Site *> Crowded) {
  std::string Text;
  raw_string_ostream Out(Text);
  Out << "#if defined(__GNUC__) && !defined(__TINYC__)\n"
         "#pragma GCC system_header\n"
         "#endif\n";
  for (auto Clock :
       {std::pair("__DATE__", Found.Date), std::pair("__TIME__", Found.Time)})
    if (!Clock.second.empty() && any_of(Found.Sites, [&](const Site &Use) {
          return Use.Used.Text.contains(Clock.second);
        }))
      Out << "#undef " << Clock.first << "\n#define " << Clock.first << " \""
          << Clock.second << "\"\n";
  // Clang 22 warns of __COUNTER__ even in a system header's macro.
  if (!Crowded.empty())
    Out << "#if __clang_major__ + 0 >= 22\n"
           "#pragma clang diagnostic ignored \"-Wc2y-extensions\"\n"
           "#endif\n";
  for (const Site *Use : Crowded)
    Out << "#define " << Use->Key << " CONSTHASH_DETAIL_COUNTED(" << Use->Key
        << "_)\n";
  return Text;
}

static std::string literal(const Name &Used) {
  HexValue Hex = Used.hex();
  if (Used.space().Bits == 32)
    return Hex.str().str() + 'U';
  return ("CONSTHASH_DETAIL_U64(" + Hex.str().substr(2, 8) + "," +
          Hex.str().substr(10) + ")")
      .str();
}

static size_t sizeOfLiteral(const Site *Use) {
  return Use->Used.Text.size() + 1;
}

std::string writeValues(const Markers &Found) {
  std::string Text;
  raw_string_ostream Out(Text);
  for (const auto &[Key, Uses] : groupByKey(Found)) {
    Out << "#define " << Key << "(s,unseen) ";
    // A check would bring the name into the user's string.
    if (!Uses.IsQuoted) {
      if (!Uses.IsAscii)
        Out << "CONSTHASH_DETAIL_IN_UTF8(s)*";
      Out << "CONSTHASH_DETAIL_SEEN(";
      interleave(
          Uses.Sites, Out,
          [&](const Site *Use) { Out << "sizeof(s)==" << sizeOfLiteral(Use); },
          "||");
      Out << ")*";
    }
    Out << '(';
    for (const Site *Use : drop_begin(Uses.Sites))
      Out << "CONSTHASH_DETAIL_HAS_SIZE(s," << sizeOfLiteral(Use) << ")?"
          << literal(Use->Used) << ':';
    Out << literal(Uses.Sites.front()->Used) << ")\n";
  }
  return Text;
}

} // namespace consthash

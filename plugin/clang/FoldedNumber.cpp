#include "FoldedNumber.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"

using namespace clang;

namespace consthash {

// After the token: a newline, the algorithm, the size of the text, the text.
// Clang's own scratch tokens are followed by a NUL instead.
constexpr unsigned AlgorithmOffset = 1, SizeOffset = 2, TextOffset = 6;

Token makeFoldedNumber(Preprocessor &PP, const Name &N) {
  const TargetInfo &Target = PP.getTargetInfo();
  TargetInfo::IntType Type = N.space().Bits == 64
                                 ? Target.getUInt64Type()
                                 : Target.getIntTypeByWidth(32, false);
  SmallString<128> Spelling(N.hex().str());
  Spelling += Target.getTypeConstantSuffix(Type);
  unsigned Length = Spelling.size();

  char Header[TextOffset] = {'\n', static_cast<char>(N.Algo->index())};
  llvm::support::endian::write32le(Header + SizeOffset, N.Text.size());
  Spelling.append(std::begin(Header), std::end(Header));
  Spelling += N.Text;

  Token Number;
  Number.startToken();
  Number.setKind(tok::numeric_constant);
  PP.CreateString(Spelling, Number);
  Number.setLength(Length);
  return Number;
}

std::optional<Name> nameOfFoldedNumber(const SourceManager &Sources,
                                       SourceLocation Where) {
  if (!Where.isMacroID())
    return std::nullopt;
  SourceLocation Spelling = Sources.getSpellingLoc(Where);
  auto [File, Offset] = Sources.getDecomposedLoc(Spelling);
  if (Sources.getBufferName(Spelling) != "<scratch space>")
    return std::nullopt;
  StringRef Rest =
      Sources.getBufferData(File).substr(Offset).drop_while(llvm::isAlnum);
  if (Rest.size() < TextOffset || Rest.front() != '\n')
    return std::nullopt;
  uint32_t Size = llvm::support::endian::read32le(Rest.data() + SizeOffset);
  return Name(allAlgorithms()[Rest[AlgorithmOffset]],
              Rest.substr(TextOffset, Size));
}

} // namespace consthash

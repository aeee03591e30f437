#include "tool/io/TextFile.h"
#include "tool/io/InputFile.h"
#include "tool/io/Report.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace consthash {

static StringRef view(const TextFile::Bytes &Text) {
  return {Text.data(), Text.size()};
}

/// An error at the end of \p Good, the text that came before the fault.
static Error errorAfter(StringRef Good, StringRef FileName, StringRef Fault) {
  uint32_t Line = 1 + Good.count('\n') + Good.count('\r') - Good.count("\r\n");
  return errorAt({FileName, Line}, Fault + "; save the file as UTF-8");
}

/// Leaves what came before any fault in \p Utf8, to give the fault its line.
static bool convertUtf16(const TextFile::Bytes &Raw, TextFile::Bytes &Utf8) {
  bool IsBigEndian = Raw.front() == '\xfe';
  std::vector<UTF16> Units(Raw.size() / 2);
  for (size_t I = 0; I != Units.size(); ++I)
    Units[I] = IsBigEndian ? support::endian::read16be(&Raw[2 * I])
                           : support::endian::read16le(&Raw[2 * I]);

  Utf8.resize_for_overwrite(3 * Units.size());
  const UTF16 *In = Units.data();
  auto *Begin = reinterpret_cast<UTF8 *>(Utf8.data()), *Out = Begin;
  ConversionResult Result = ConvertUTF16toUTF8(
      &In, In + Units.size(), &Out, Begin + Utf8.size(), strictConversion);
  Utf8.truncate(Out - Begin);
  return Result == conversionOK && Raw.size() % 2 == 0;
}

Expected<TextFile> TextFile::decode(Bytes Raw, StringRef FileName) {
  Bytes Utf8;
  if (!hasUTF16ByteOrderMark(Raw))
    Utf8 = std::move(Raw);
  else if (!convertUtf16(Raw, Utf8))
    return errorAfter(view(Utf8), FileName, "this line is not valid UTF-16");

  StringRef Text = view(Utf8);
  if (size_t Nul = Text.find('\0'); Nul != StringRef::npos)
    return errorAfter(Text.take_front(Nul), FileName,
                      "this line has a NUL, as in binary data, UTF-32, or "
                      "UTF-16 with no byte-order mark");
  if (size_t Fault = 0; !json::isUTF8(Text, &Fault))
    return errorAfter(Text.take_front(Fault), FileName,
                      "this line is not valid UTF-8");
  return TextFile(std::move(Utf8));
}

Expected<TextFile> TextFile::read(StringRef Path, uint64_t MaxSize) {
  Bytes Raw;
  if (Error Failure = readPieces(Path, MaxSize, [&](StringRef Piece) {
        Raw.append(Piece.begin(), Piece.end());
        return Error::success();
      }))
    return Failure;
  return decode(std::move(Raw), inputName(Path));
}

StringRef TextFile::text() const {
  StringRef Text = view(Utf8);
  Text.consume_front(ByteOrderMark);
  return Text;
}

} // namespace consthash

// `consthash decode`: a filter that puts names back into a log.

#include "tool/Subcommands.h"
#include "tool/catalog/Database.h"
#include "tool/catalog/LogDecoder.h"
#include "tool/io/InputFile.h"
#include "tool/io/Report.h"
#include "llvm/Support/ConvertUTF.h"

using namespace llvm;

namespace consthash {

static constexpr Option DatabaseOption = {
    "--db", "DATABASE", "a file from consthash scan -o", true};

/// PowerShell's `>` writes such logs. A zero byte follows each digit there, so
/// we find no number in them.
static bool looksLikeUtf16(StringRef Start) {
  return hasUTF16ByteOrderMark({Start.data(), Start.size()}) &&
         Start.take_front(6).count('\0') == 2;
}

static Expected<int> runDecode(const Arguments &Args) {
  std::vector<const char *> Logs = Args.Operands;
  append_range(Logs, Args.Rest);
  if (Logs.size() > 1)
    return errorAt({}, "decode reads one file at a time");
  if (!Args.has(DatabaseOption))
    return errorAt({}, "decode needs --db");
  StringRef Log = Logs.empty() ? "-" : Logs.front();

  NameTable Known;
  for (StringRef Path : Args.values(DatabaseOption)) {
    if (Path == "-" && Log == "-")
      return errorAt({}, "the database and the log cannot both be standard "
                         "input");
    if (Error Failure = loadDatabase(Path, Known))
      return Failure;
  }

  outs().SetBufferSize(1 << 17);
  LogDecoder Decoder(Known, outs());
  bool IsFirstPiece = true;
  Error Failure = readPieces(Log, UINT64_MAX, [&](StringRef Piece) {
    if (std::exchange(IsFirstPiece, false) && looksLikeUtf16(Piece))
      reportNote({inputName(Log)}, "this log looks like UTF-16, which passes "
                                   "through unchanged; convert it to UTF-8");
    Decoder.feed(Piece);
    return flushOutput();
  });
  if (Failure)
    return Failure;
  Decoder.finish();
  return ExitClean;
}

const Subcommand DecodeCommand = {
    "decode", "--db DATABASE [FILE]",
    "Copy a log, with the name after each known value.", DatabaseOption,
    runDecode};

} // namespace consthash

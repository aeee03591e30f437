// The names are in a file before the hasher starts, so it may read and write in
// any order with no deadlock. Its answer comes through a pipe, so that one that
// never stops can be cut off.

#include "tool/adopt/Hasher.h"
#include "tool/driver/Words.h"
#include "tool/io/Report.h"
#include "tool/io/TextFile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include <cstdio>
#include <sys/wait.h>

using namespace llvm;

namespace consthash {

static std::string shellWord(StringRef Text) {
  SmallVector<StringRef, 1> Parts;
  Text.split(Parts, '\'');
  return "'" + join(Parts, "'\\''") + "'";
}

/// All that the hasher printed, or the start of far too much.
static Expected<std::string> converse(StringRef Command, StringRef Function,
                                      ArrayRef<StringRef> Texts,
                                      const std::string &Who) {
  std::string Lines = join(Texts, "\n") + "\n";
  std::unique_ptr<FILE, int (*)(FILE *)> Input(std::tmpfile(), std::fclose);
  if (!Input ||
      std::fwrite(Lines.data(), 1, Lines.size(), Input.get()) != Lines.size() ||
      std::fseek(Input.get(), 0, SEEK_SET) != 0)
    return errorAt({}, "cannot write a temporary file: " + sys::StrError());

  std::string Script =
      "exec </dev/fd/" + std::to_string(fileno(Input.get())) + "; " +
      (sys::fs::is_regular_file(Command) ? shellWord(absolutePath("", Command))
                                         : Command.str()) +
      " " + shellWord(Function);
  // NOLINTNEXTLINE(bugprone-command-processor): COMMAND is a line for a shell.
  FILE *Output = popen(Script.c_str(), "r");
  if (!Output)
    return errorAt({}, "cannot run " + Who + ": " + sys::StrError());
  constexpr size_t RoomForEachValue = 32, RoomForAMessage = 4096;
  std::string Answer(Texts.size() * RoomForEachValue + RoomForAMessage, '\0');
  size_t Size = std::fread(Answer.data(), 1, Answer.size(), Output);
  int Status = pclose(Output);
  if (Size == Answer.size())
    return errorAt({}, Who + " printed far more than one value for each name");
  if (!WIFEXITED(Status))
    return errorAt({}, Who + " was ended by signal " + Twine(WTERMSIG(Status)));
  if (WEXITSTATUS(Status) != 0)
    return errorAt({},
                   Who + " failed with status " + Twine(WEXITSTATUS(Status)));
  Answer.resize(Size);
  return Answer;
}

Expected<std::vector<Name>> runHasher(StringRef Command, StringRef Function,
                                      ArrayRef<StringRef> Texts) {
  std::vector<Name> Hashed;
  if (Texts.empty())
    return Hashed;
  std::string Who = "the hasher of " + quoteText(Function);
  Expected<std::string> Answer = converse(Command, Function, Texts, Who);
  if (!Answer)
    return Answer.takeError();

  StringRef Lines = *Answer;
  Lines.consume_front(ByteOrderMark);
  size_t Count = 0;
  for (StringRef Line : split(Lines, '\n')) {
    StringRef Digits = Line.trim();
    if (Digits.empty())
      continue;
    uint64_t Value = 0;
    const Algorithm *Own =
        Digits.consume_front("0x") && to_integer(Digits, Value, 16)
            ? findOwnAlgorithm(4 * Digits.size())
            : nullptr;
    if (!Own)
      return errorAt({}, Who + " printed " + quoteText(Line.take_front(60)) +
                             ", and not 0x with 8 or 16 hex digits");
    if (!Hashed.empty() && &Hashed.front().space() != Own->ValueSpace)
      return errorAt({}, Who + " printed values of two widths");
    if (Count++ < Texts.size())
      Hashed.push_back(Name::adopted(*Own, Texts[Hashed.size()], Value));
  }
  if (Count != Texts.size())
    return errorAt({}, Who + " printed " + Twine(Count) + " values for " +
                           Twine(Texts.size()) + " names");
  return Hashed;
}

} // namespace consthash

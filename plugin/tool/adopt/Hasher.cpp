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
#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace llvm;

namespace consthash {

/// In seconds: between two pieces of output, and after the last.
static constexpr int MaxSilence = 60, MaxLingering = 3;

static std::string shellWord(StringRef Text) {
  SmallVector<StringRef, 1> Parts;
  Text.split(Parts, '\'');
  return "'" + join(Parts, "'\\''") + "'";
}

/// The child leads a process group, so that all that it starts can be ended.
static int spawn(const std::string &Script, int Input, int Output,
                 pid_t &Child) {
  posix_spawn_file_actions_t Actions;
  posix_spawn_file_actions_init(&Actions);
  posix_spawn_file_actions_adddup2(&Actions, Input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&Actions, Output, STDOUT_FILENO);
  posix_spawnattr_t Attributes;
  posix_spawnattr_init(&Attributes);
  posix_spawnattr_setflags(&Attributes, POSIX_SPAWN_SETPGROUP);
  const char *Line[] = {"sh", "-c", Script.c_str(), nullptr};
  int Code = posix_spawn(&Child, "/bin/sh", &Actions, &Attributes,
                         const_cast<char **>(Line), environ);
  posix_spawnattr_destroy(&Attributes);
  posix_spawn_file_actions_destroy(&Actions);
  return Code;
}

/// These return what is wrong, if anything.
static std::string readAnswer(int Pipe, size_t Count, std::string &Answer) {
  constexpr size_t RoomForEachValue = 32, RoomForAMessage = 4096;
  while (Answer.size() <= Count * RoomForEachValue + RoomForAMessage) {
    pollfd Ready = {Pipe, POLLIN, 0};
    if (sys::RetryAfterSignal(-1, poll, &Ready, 1, 1000 * MaxSilence) == 0)
      return "printed nothing for " + std::to_string(MaxSilence) + " seconds";
    char Piece[1 << 14];
    ssize_t Size =
        sys::RetryAfterSignal(-1, read, Pipe, &Piece[0], sizeof Piece);
    if (Size <= 0)
      return "";
    Answer.append(Piece, Size);
  }
  return "printed far more than one value for each name";
}

static std::string awaitEnd(pid_t Child) {
  int Status = 0;
  for (int Waited = 0; waitpid(Child, &Status, WNOHANG) == 0; ++Waited) {
    if (Waited == 1000 * MaxLingering)
      return "closed its output, and did not end";
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  if (!WIFEXITED(Status))
    return "was ended by signal " + std::to_string(WTERMSIG(Status));
  return Status ? "failed with status " + std::to_string(WEXITSTATUS(Status))
                : "";
}

Expected<std::vector<Name>> runHasher(StringRef Command, StringRef Function,
                                      ArrayRef<StringRef> Texts) {
  if (Texts.empty())
    return std::vector<Name>();
  std::string Lines = join(Texts, "\n") + "\n";
  std::unique_ptr<FILE, int (*)(FILE *)> Input(std::tmpfile(), std::fclose);
  int Pipe[2];
  if (!Input ||
      std::fwrite(Lines.data(), 1, Lines.size(), Input.get()) != Lines.size() ||
      std::fseek(Input.get(), 0, SEEK_SET) != 0 || pipe2(Pipe, O_CLOEXEC) != 0)
    return errorAt({}, "cannot write a temporary file: " + sys::StrError());

  std::string Program = sys::fs::is_regular_file(Command)
                            ? shellWord(absolutePath("", Command))
                            : Command.str();
  pid_t Child = 0;
  int Code = spawn(Program + " " + shellWord(Function), fileno(Input.get()),
                   Pipe[1], Child);
  close(Pipe[1]);
  std::string Answer;
  std::string Fault = Code ? "cannot be run: " + sys::StrError(Code)
                           : readAnswer(Pipe[0], Texts.size(), Answer);
  if (Fault.empty())
    Fault = awaitEnd(Child);
  if (!Code && !Fault.empty())
    kill(-Child, SIGKILL);
  close(Pipe[0]);

  std::string Who = "the hasher of " + quoteText(Function);
  if (!Fault.empty())
    return errorAt({}, Who + " " + Fault);
  return parseHasherAnswer(Answer, Texts, Who);
}

Expected<std::vector<Name>> parseHasherAnswer(StringRef Lines,
                                              ArrayRef<StringRef> Texts,
                                              const std::string &Who) {
  std::vector<Name> Hashed;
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

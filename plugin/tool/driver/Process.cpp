#include "tool/driver/Process.h"
#include "tool/io/Report.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Signals.h"
#include <atomic>
#include <csignal>
#include <cstdio>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace consthash {

static std::atomic<int> StopSignal;
static std::atomic<pid_t> RunningChild;
static bool ReplaysInput;

using UnnamedFile = std::unique_ptr<FILE, int (*)(FILE *)>;

static Expected<UnnamedFile> createUnnamedFile(StringRef Content = "") {
  UnnamedFile File(fdopen(memfd_create("consthash", 0), "w+"), std::fclose);
  if (!File ||
      std::fwrite(Content.data(), 1, Content.size(), File.get()) !=
          Content.size() ||
      std::fseek(File.get(), 0, SEEK_SET) != 0)
    return errorAt({}, "cannot write a temporary file: " + sys::StrError());
  return File;
}

static Error readWhole(const UnnamedFile &File, std::string &Content) {
  off_t Size = lseek(fileno(File.get()), 0, SEEK_END);
  Content.resize(std::max<off_t>(Size, 0));
  if (pread(fileno(File.get()), Content.data(), Content.size(), 0) != Size)
    return errorAt({}, "cannot read a temporary file: " + sys::StrError());
  return Error::success();
}

static std::vector<char *> toPointers(ArrayRef<std::string> Line) {
  std::vector<char *> Pointers;
  for (const std::string &Word : Line)
    Pointers.push_back(const_cast<char *>(Word.c_str()));
  Pointers.push_back(nullptr);
  return Pointers;
}

static Error cannotRun(StringRef Program, int Code) {
  return errorAt({}, "cannot run " + quoteText(Program) + ": " +
                         sys::StrError(Code));
}

static Expected<int> spawnAndWait(ArrayRef<std::string> Line,
                                  const posix_spawn_file_actions_t *Actions,
                                  char **Environment) {
  if (StopSignal)
    return 128 + StopSignal;
  if (ReplaysInput)
    lseek(STDIN_FILENO, 0, SEEK_SET);

  pid_t Child = 0;
  auto Spawn = [&](ArrayRef<std::string> Arguments) {
    return posix_spawnp(&Child, Line.front().c_str(), Actions, nullptr,
                        toPointers(Arguments).data(), Environment);
  };
  int Code = Spawn(Line);
  if (Code == E2BIG) {
    // The options came from a response file, and go back into one.
    size_t Kept = 1;
    while (Kept < Line.size() && Line[Kept][0] != '-')
      ++Kept;
    auto Response = createUnnamedFile(writeResponseFile(Line.drop_front(Kept)));
    if (!Response)
      return Response.takeError();
    Words Short = Line.take_front(Kept).vec();
    Short.push_back("@/dev/fd/" + std::to_string(fileno(Response->get())));
    Code = Spawn(Short);
  }
  if (Code)
    return cannotRun(Line.front(), Code);

  RunningChild = Child;
  if (StopSignal)
    kill(Child, StopSignal);
  int Status = 0;
  pid_t Ended = sys::RetryAfterSignal(-1, waitpid, Child, &Status, 0);
  RunningChild = 0;
  if (Ended == -1)
    return cannotRun(Line.front(), errno);
  return WIFEXITED(Status) ? WEXITSTATUS(Status) : 128 + WTERMSIG(Status);
}

/// Ours, less the variables that make GCC write a dependency file.
static std::vector<char *> environmentWithoutOutputs() {
  std::vector<char *> Kept;
  for (char **Next = environ; *Next; ++Next) {
    StringRef Name = StringRef(*Next).split('=').first;
    if (Name != "DEPENDENCIES_OUTPUT" && Name != "SUNPRO_DEPENDENCIES")
      Kept.push_back(*Next);
  }
  Kept.push_back(nullptr);
  return Kept;
}

Expected<Captured> runCaptured(ArrayRef<std::string> Line, StringRef Folder) {
  if (!Folder.empty() && !sys::fs::is_directory(Folder))
    return errorAt({Folder}, "the compiler should run in this folder, which "
                             "does not exist");
  Expected<UnnamedFile> Output = createUnnamedFile();
  if (!Output)
    return Output.takeError();
  Expected<UnnamedFile> Errors = createUnnamedFile();
  if (!Errors)
    return Errors.takeError();

  posix_spawn_file_actions_t Actions;
  posix_spawn_file_actions_init(&Actions);
  posix_spawn_file_actions_adddup2(&Actions, fileno(Output->get()),
                                   STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&Actions, fileno(Errors->get()),
                                   STDERR_FILENO);
  if (!Folder.empty())
    posix_spawn_file_actions_addchdir_np(&Actions, Folder.str().c_str());
  Expected<int> Status =
      spawnAndWait(Line, &Actions, environmentWithoutOutputs().data());
  posix_spawn_file_actions_destroy(&Actions);
  if (!Status)
    return Status.takeError();

  Captured Result = {*Status, {}, {}};
  if (Error Failure = joinErrors(readWhole(*Output, Result.Output),
                                 readWhole(*Errors, Result.Errors)))
    return Failure;
  return Result;
}

Expected<int> runVisibly(ArrayRef<std::string> Line) {
  // Writing a file atomically leaves LLVM's handlers over ours, and over those
  // signals that the compiler should ignore.
  sys::unregisterHandlers();
  return spawnAndWait(Line, nullptr, environ);
}

Error becomeProgram(ArrayRef<std::string> Line) {
  execvp(Line.front().c_str(), toPointers(Line).data());
  return cannotRun(Line.front(), errno);
}

Error keepStandardInput() {
  auto Input = MemoryBuffer::getSTDIN();
  if (!Input)
    return errorAt({}, "cannot read the input: " + Input.getError().message());
  Expected<UnnamedFile> Copy = createUnnamedFile((*Input)->getBuffer());
  if (!Copy)
    return Copy.takeError();
  dup2(fileno(Copy->get()), STDIN_FILENO);
  ReplaysInput = true;
  return Error::success();
}

static void forwardSignal(int Signal) {
  StopSignal = Signal;
  if (pid_t Child = RunningChild)
    kill(Child, Signal);
}

/// A signal that our caller ignores, as nohup does, stays ignored.
static void handleStopSignals(void (*Handler)(int)) {
  for (int Signal : {SIGHUP, SIGINT, SIGTERM})
    if (std::signal(Signal, Handler) == SIG_IGN)
      std::signal(Signal, SIG_IGN);
}

DeferredStop::DeferredStop() { handleStopSignals(forwardSignal); }

DeferredStop::~DeferredStop() {
  handleStopSignals(SIG_DFL);
  if (StopSignal)
    std::raise(StopSignal);
}

} // namespace consthash

#include "tool/io/ScratchFile.h"
#include "tool/io/AtomicFile.h"
#include "tool/io/Report.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace llvm;

namespace consthash {

static constexpr unsigned MostTaken = 100;

static Error cannotWrite(StringRef Path, std::error_code Code) {
  return errorAt({Path}, "cannot write a temporary file: " + Code.message());
}

static std::string numbered(const Twine &Stem, unsigned Taken) {
  return (Stem + (Taken ? "-" + std::to_string(Taken) : "")).str();
}

Expected<ScratchFile> ScratchFile::create(const Twine &Stem, StringRef Ending) {
  for (unsigned Taken = 0;; ++Taken) {
    std::string Path = numbered(Stem, Taken) + Ending.str();
    std::error_code Code;
    raw_fd_ostream Out(Path, Code, sys::fs::CD_CreateNew);
    if (!Code)
      return ScratchFile(Path);
    if (Code != std::errc::file_exists)
      return cannotWrite(Path, Code);
  }
}

ScratchFile::~ScratchFile() {
  if (!Path.empty())
    sys::fs::remove(Path);
}

static bool isPrivateFolder(const struct stat &Status) {
  return S_ISDIR(Status.st_mode) && Status.st_uid == geteuid() &&
         (Status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
}

Expected<SharedFile> SharedFile::create(StringRef Name, StringRef Content) {
  std::string Stem = temporaryPath(
      "consthash-" + utohexstr(xxHash64(Content) ^ xxHash64(Name)));
  for (unsigned Taken = 0;;) {
    std::string Folder = numbered(Stem, Taken);
    if (mkdir(Folder.c_str(), S_IRWXU) != 0 && errno != EEXIST)
      return cannotWrite(Folder, {errno, std::generic_category()});
    struct stat Named, Locked;
    if (lstat(Folder.c_str(), &Named) != 0)
      continue;
    // Another user's. Where modes are not kept, we could never find our own.
    if (!isPrivateFolder(Named)) {
      if (++Taken == MostTaken)
        return cannotWrite(Folder,
                           make_error_code(std::errc::permission_denied));
      continue;
    }
    int Lock = open(Folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (Lock == -1 && errno != ENOENT)
      return cannotWrite(Folder, {errno, std::generic_category()});
    sys::RetryAfterSignal(-1, flock, Lock, LOCK_SH);
    // Its last user may have removed it meanwhile.
    if (fstat(Lock, &Locked) != 0 || lstat(Folder.c_str(), &Named) != 0 ||
        Locked.st_ino != Named.st_ino || !isPrivateFolder(Locked)) {
      close(Lock);
      continue;
    }
    SharedFile File((Folder + "/" + Name).str(), Lock);
    if (Error Failure = writeAtomically(
            File.Path, [&](raw_ostream &Out) { Out << Content; },
            sys::fs::owner_read | sys::fs::owner_write))
      return Failure;
    return File;
  }
}

SharedFile::~SharedFile() {
  if (Lock == -1)
    return;
  // Of two that end together, each would see the other's shared lock.
  flock(Lock, LOCK_UN);
  struct stat Status;
  if (flock(Lock, LOCK_EX | LOCK_NB) == 0 && fstat(Lock, &Status) == 0 &&
      Status.st_nlink != 0) {
    sys::fs::remove(Path);
    sys::fs::remove(folder());
  }
  close(Lock);
}

std::string SharedFile::folder() const {
  return sys::path::parent_path(Path).str();
}

std::string temporaryPath(const Twine &Name) {
  SmallString<128> Path;
  sys::path::system_temp_directory(/*erasedOnReboot=*/true, Path);
  // A compiler may run in another folder.
  sys::fs::make_absolute(Path);
  sys::path::append(Path, Name);
  return Path.str().str();
}

} // namespace consthash

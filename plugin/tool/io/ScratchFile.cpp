#include "tool/io/ScratchFile.h"
#include "tool/io/Report.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace consthash {

Expected<ScratchFile> ScratchFile::create(const Twine &Stem, StringRef Ending,
                                          StringRef Content) {
  for (unsigned Taken = 0;; ++Taken) {
    std::string Path =
        (Stem + (Taken ? "-" + std::to_string(Taken) : "") + Ending).str();
    std::error_code Code;
    raw_fd_ostream Out(Path, Code, sys::fs::CD_CreateNew);
    if (Code == std::errc::file_exists)
      continue;
    if (!Code) {
      ScratchFile Created(Path);
      Out << Content;
      Out.close();
      Code = Out.error();
      Out.clear_error();
      if (!Code)
        return Created;
    }
    return errorAt({Path}, "cannot write a temporary file: " + Code.message());
  }
}

ScratchFile::~ScratchFile() {
  if (!Path.empty())
    sys::fs::remove(Path);
}

std::string temporaryPath(const Twine &Name) {
  SmallString<128> Path;
  sys::path::system_temp_directory(/*erasedOnReboot=*/true, Path);
  sys::path::append(Path, Name);
  return Path.str().str();
}

} // namespace consthash

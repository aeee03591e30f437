// llvm::writeToOutput is no use here: it puts the new file in place before it
// looks for write errors, so a full disk would cost the old one.

#include "tool/io/AtomicFile.h"
#include "tool/io/Report.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace consthash {

using Writer = function_ref<void(raw_ostream &)>;

static Error writeStream(raw_fd_ostream &Out, Writer Write) {
  Write(Out);
  Out.flush();
  std::error_code Code = Out.error();
  Out.clear_error();
  return errorCodeToError(Code);
}

static Error writeDirectly(StringRef Path, Writer Write) {
  std::error_code Code;
  raw_fd_ostream Out(Path, Code);
  return Code ? errorCodeToError(Code) : writeStream(Out, Write);
}

static bool haveSameBytes(StringRef FirstPath, StringRef SecondPath) {
  auto Map = [](StringRef Path) {
    return MemoryBuffer::getFile(Path, /*IsText=*/false,
                                 /*RequiresNullTerminator=*/false);
  };
  auto First = Map(FirstPath), Second = Map(SecondPath);
  return First && Second && (*First)->getBuffer() == (*Second)->getBuffer();
}

static Error copyAccess(const fs::file_status &Old, int File) {
  // Only root may give a file away, but any member may set its group.
  constexpr uint32_t Unchanged = -1;
  if (fs::changeFileOwnership(File, Old.getUser(), Old.getGroup()))
    (void)fs::changeFileOwnership(File, Unchanged, Old.getGroup());
  return errorCodeToError(fs::setPermissions(File, Old.permissions()));
}

static Error replace(StringRef Path, Writer Write, unsigned Mode) {
  SmallString<128> RealPath;
  if (!fs::real_path(Path, RealPath))
    Path = RealPath;
  fs::file_status Old;
  bool Exists = !fs::status(Path, Old);
  // Nobody else may open it before it has the old file's mode.
  if (Exists)
    Mode = fs::owner_read | fs::owner_write;
  Expected<fs::TempFile> Temporary =
      fs::TempFile::create(Path + ".%%%%%%.tmp", Mode);
  if (!Temporary)
    return Temporary.takeError();
  raw_fd_ostream Out(Temporary->FD, /*shouldClose=*/false);
  Error Failure = writeStream(Out, Write);
  if (!Failure && Exists)
    Failure = copyAccess(Old, Temporary->FD);
  if (Failure || haveSameBytes(Path, Temporary->TmpName))
    return joinErrors(std::move(Failure), Temporary->discard());
  return Temporary->keep(Path);
}

Error writeAtomically(StringRef Path, Writer Write, unsigned Mode) {
  bool IsSpecial =
      Path == "-" || (fs::exists(Path) && !fs::is_regular_file(Path));
  if (Error Failure =
          IsSpecial ? writeDirectly(Path, Write) : replace(Path, Write, Mode))
    return errorAt({Path},
                   "cannot write the file: " + toString(std::move(Failure)));
  return Error::success();
}

} // namespace consthash

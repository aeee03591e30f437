#include "tool/io/InputFile.h"
#include "tool/io/Report.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace consthash {

StringRef inputName(StringRef Path) { return Path == "-" ? "<stdin>" : Path; }

static Error cannotRead(StringRef Path, Error Cause) {
  return errorAt({inputName(Path)},
                 "cannot read the file: " + toString(std::move(Cause)));
}

static Error readOpenFile(fs::file_t File, StringRef Path, uint64_t MaxSize,
                          function_ref<Error(StringRef)> Consume) {
  fs::file_status Status;
  uint64_t StatedSize = fs::status(File, Status) ? 0 : Status.getSize();
  char Piece[1 << 16];
  for (uint64_t Total = 0;;) {
    Expected<size_t> Size = fs::readNativeFile(File, Piece);
    if (!Size)
      return cannotRead(Path, Size.takeError());
    if (*Size == 0)
      return Error::success();
    Total += *Size;
    if (std::max(Total, StatedSize) > MaxSize)
      return errorAt({inputName(Path)},
                     "the file is larger than the limit of " +
                         Twine(MaxSize >> 20) + " MiB");
    if (Error Failure = Consume({Piece, *Size}))
      return Failure;
  }
}

Error readPieces(StringRef Path, uint64_t MaxSize,
                 function_ref<Error(StringRef)> Consume) {
  if (Path == "-")
    return readOpenFile(fs::getStdinHandle(), Path, MaxSize, Consume);
  Expected<fs::file_t> File = fs::openNativeFileForRead(Path);
  if (!File)
    return cannotRead(Path, File.takeError());
  Error Result = readOpenFile(*File, Path, MaxSize, Consume);
  (void)fs::closeFile(*File);
  return Result;
}

} // namespace consthash

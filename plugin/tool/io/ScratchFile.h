// Files that last for one run of a compiler.

#ifndef CONSTHASH_TOOL_IO_SCRATCHFILE_H
#define CONSTHASH_TOOL_IO_SCRATCHFILE_H

#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"

namespace consthash {

class ScratchFile {
public:
  /// The path is \p Stem and \p Ending, with a number between them only if that
  /// is taken. The file starts empty.
  static llvm::Expected<ScratchFile> create(const llvm::Twine &Stem,
                                            llvm::StringRef Ending);

  ScratchFile(ScratchFile &&Other) noexcept
      : Path(std::exchange(Other.Path, {})) {}
  ~ScratchFile();

  const std::string &path() const { return Path; }

private:
  explicit ScratchFile(std::string Path) : Path(std::move(Path)) {}

  std::string Path;
};

/// A temporary file that only its owner can read, in a folder of its own.
///
/// Compilers' caches and debug information see the path, so it depends on
/// nothing but the name and the content. Jobs that want the same file at one
/// time share it: each holds a shared lock on the folder, and the last to let
/// go removes it.
class SharedFile {
public:
  static llvm::Expected<SharedFile> create(llvm::StringRef Name,
                                           llvm::StringRef Content);

  SharedFile(SharedFile &&Other) noexcept
      : Path(std::move(Other.Path)), Lock(std::exchange(Other.Lock, -1)) {}
  ~SharedFile();

  const std::string &path() const { return Path; }
  std::string folder() const;

private:
  SharedFile(std::string Path, int Lock) : Path(std::move(Path)), Lock(Lock) {}

  std::string Path;
  int Lock;
};

/// \p Name in the system's folder for temporary files.
std::string temporaryPath(const llvm::Twine &Name);

} // namespace consthash

#endif

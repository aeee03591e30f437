// A file that lasts for one launch.

#ifndef CONSTHASH_TOOL_IO_SCRATCHFILE_H
#define CONSTHASH_TOOL_IO_SCRATCHFILE_H

#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"

namespace consthash {

class ScratchFile {
public:
  /// The path is \p Stem and \p Ending, with a number between them only if that
  /// is taken. A random one would spoil ccache and reproducible builds.
  static llvm::Expected<ScratchFile> create(const llvm::Twine &Stem,
                                            llvm::StringRef Ending,
                                            llvm::StringRef Content = "");

  ScratchFile(ScratchFile &&Other) noexcept
      : Path(std::exchange(Other.Path, {})) {}
  ~ScratchFile();

  const std::string &path() const { return Path; }

private:
  explicit ScratchFile(std::string Path) : Path(std::move(Path)) {}

  std::string Path;
};

/// \p Name in the system's folder for temporary files.
std::string temporaryPath(const llvm::Twine &Name);

} // namespace consthash

#endif

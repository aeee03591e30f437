// A whole text file as UTF-8, however its editor saved it.

#ifndef CONSTHASH_TOOL_IO_TEXTFILE_H
#define CONSTHASH_TOOL_IO_TEXTFILE_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace consthash {

class TextFile {
public:
  using Bytes = llvm::SmallVector<char, 0>;

  static constexpr uint64_t DefaultMaxSize = 256 << 20;

  /// "-" is standard input.
  static llvm::Expected<TextFile> read(llvm::StringRef Path,
                                       uint64_t MaxSize = DefaultMaxSize);

  /// Accepts UTF-8, and UTF-16 with a byte-order mark.
  static llvm::Expected<TextFile> decode(Bytes Raw, llvm::StringRef FileName);

  /// Valid UTF-8 with no NUL and no leading mark. Moving the file keeps it
  /// valid.
  llvm::StringRef text() const;

private:
  explicit TextFile(Bytes Utf8) : Utf8(std::move(Utf8)) {}

  Bytes Utf8;
};

inline constexpr llvm::StringLiteral ByteOrderMark = "\xef\xbb\xbf";

} // namespace consthash

#endif

// Tells whether a file has changed, without reading it.

#ifndef CONSTHASH_TOOL_IO_FILESTAMP_H
#define CONSTHASH_TOOL_IO_FILESTAMP_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Chrono.h"
#include <array>

namespace consthash {

struct FileStamp {
  explicit FileStamp(llvm::StringRef Path);

  bool exists() const { return Changed != llvm::sys::TimePoint<>(); }
  llvm::StringRef bytes() const {
    return {reinterpret_cast<const char *>(Fields.data()), sizeof(Fields)};
  }

  /// The inode's time, which `touch -r` and `cp -p` cannot set back.
  llvm::sys::TimePoint<> Changed = {};
  llvm::sys::TimePoint<> Modified = {};
  /// The inode, the size and both times.
  std::array<int64_t, 4> Fields = {};
};

} // namespace consthash

#endif

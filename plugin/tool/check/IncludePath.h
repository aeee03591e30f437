// Tells whether a source could include consthash's header.

#ifndef CONSTHASH_TOOL_CHECK_INCLUDEPATH_H
#define CONSTHASH_TOOL_CHECK_INCLUDEPATH_H

#include "tool/driver/CompileCommand.h"
#include "llvm/ADT/StringMap.h"

namespace consthash {

class IncludePath {
public:
  explicit IncludePath(llvm::ArrayRef<llvm::StringRef> SystemFolders);

  /// Whether the header is in a folder that \p Command names, or beside a file
  /// that it names, or where the compiler looks anyway.
  bool hasHeader(const CompileCommand &Command);

private:
  bool isNear(llvm::StringRef Path);

  bool IsInSystemFolder = false;
  llvm::StringMap<bool> Known;
};

} // namespace consthash

#endif

// Tells whether a source could include consthash's header.

#ifndef CONSTHASH_TOOL_CHECK_INCLUDEPATH_H
#define CONSTHASH_TOOL_CHECK_INCLUDEPATH_H

#include "tool/driver/CompileCommand.h"
#include "llvm/ADT/StringMap.h"

namespace consthash {

class IncludePath {
public:
  explicit IncludePath(llvm::ArrayRef<llvm::StringRef> SystemFolders);

  /// Whether the header is on the include path of \p Command, or beside its
  /// source.
  bool hasHeader(const CompileCommand &Command);

private:
  bool isIn(llvm::StringRef Folder);

  bool IsInSystemFolder = false;
  llvm::StringMap<bool> Known;
};

} // namespace consthash

#endif

// Decides which sources a scan covers.

#ifndef CONSTHASH_TOOL_SCAN_SOURCELIST_H
#define CONSTHASH_TOOL_SCAN_SOURCELIST_H

#include "tool/scan/PrecompiledHeader.h"

namespace consthash {

struct SourceJob {
  /// The whole command, which may have other sources too.
  CompileCommand Build;
  Argument Source;
  /// The absolute path of what it makes of the source. That need not exist.
  std::string Object;
  /// From listObjects, the object's position in the list.
  size_t Index = 0;
};

struct SourceList {
  std::vector<SourceJob> Jobs;
  std::string CacheFolder;
  HeaderSources PrecompiledHeaders = {};
  /// From listObjects, the positions of those that no entry writes.
  std::vector<size_t> WithNoEntry = {};
};

/// The entries of the compile database \p BuildFolder, or of that in the
/// folder. \p OnlyLists name files with one object or source path a line; if
/// there are any, other entries are left out. There is at least one job.
llvm::Expected<SourceList>
listBuildFolder(llvm::StringRef BuildFolder,
                llvm::ArrayRef<std::string> OnlyLists = {});

/// Each source of one compiler command. There is at least one.
llvm::Expected<SourceList> listCommand(llvm::ArrayRef<const char *> Line);

/// The sources of \p Objects, in their order. An object has no job if its
/// language cannot use the macros, or \p IsWanted is false for it.
llvm::Expected<SourceList>
listObjects(llvm::StringRef BuildFolder, llvm::ArrayRef<std::string> Objects,
            llvm::function_ref<bool(size_t, const CompileCommand &)> IsWanted =
                nullptr);

} // namespace consthash

#endif

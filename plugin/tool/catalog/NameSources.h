// The names that `hash` and `scan` take from lists and asset folders.

#ifndef CONSTHASH_TOOL_CATALOG_NAMESOURCES_H
#define CONSTHASH_TOOL_CATALOG_NAMESOURCES_H

#include "tool/catalog/NameList.h"
#include "llvm/Support/Allocator.h"
#include <deque>

namespace consthash {

struct ListedName {
  /// An asset is a whole file, and so has no line.
  bool isAsset() const { return Where.Line == 0; }

  llvm::StringRef Text;
  Place Where;
};

struct NameSources {
  /// These add names after any that are already here.
  llvm::Error addList(llvm::StringRef Path);
  llvm::Error addAssets(llvm::StringRef Folder);

  /// Null if a project's own program is to hash them.
  const Algorithm *Algo = &DefaultAlgorithm;
  llvm::SmallVector<ListedName, 0> Names;

private:
  /// A growing vector would copy them, and leave the names dangling.
  std::deque<TextFile> Lists;
  llvm::BumpPtrAllocator AssetPaths;
};

} // namespace consthash

#endif

// What -fplugin-arg-consthash-NAME can choose.

#ifndef CONSTHASH_CLANG_OPTIONS_H
#define CONSTHASH_CLANG_OPTIONS_H

#include "llvm/ADT/StringSet.h"

namespace consthash {

struct Options {
  bool LinkCheck = true;
  /// Adds MarkSymbol to an object whose names are all listed.
  bool Mark = false;
  /// The static checks that are turned off, by name.
  llvm::StringSet<> SkippedChecks;
};

} // namespace consthash

#endif

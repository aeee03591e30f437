// The name by which a user adopts a function, such as engine::hash.

#ifndef CONSTHASH_NAMES_FUNCTIONNAME_H
#define CONSTHASH_NAMES_FUNCTIONNAME_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Error.h"

namespace consthash {

/// It refers to the text that it was read from.
struct FunctionName {
  static llvm::Expected<FunctionName> parse(llvm::StringRef Written);

  bool isConstructor() const {
    return !Scopes.empty() && Scopes.back() == Last;
  }

  llvm::StringRef Written;
  /// Its namespaces and classes, from the outermost.
  llvm::SmallVector<llvm::StringRef, 2> Scopes;
  /// An identifier, the suffix of a literal operator, or `operator()`.
  llvm::StringRef Last;
};

} // namespace consthash

#endif

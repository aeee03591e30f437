// Finds a run-time function called on a string literal.

#ifndef CONSTHASH_CLANG_CHECKS_RUNTIMELITERALCHECK_H
#define CONSTHASH_CLANG_CHECKS_RUNTIMELITERALCHECK_H

#include "checks/Check.h"

namespace consthash {

class RuntimeLiteralCheck : Check {
public:
  RuntimeLiteralCheck(clang::ASTContext &Context, clang::Preprocessor &PP)
      : Check("runtime-literal", Context, PP) {}

  void check(const clang::CallExpr &Call);
};

} // namespace consthash

#endif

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

private:
  clang::FixItHint fix(const clang::CallExpr &Call,
                       const clang::StringLiteral &Literal,
                       const clang::Expr *Size, llvm::StringRef Bytes,
                       llvm::StringRef Macro) const;
};

} // namespace consthash

#endif

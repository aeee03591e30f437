// Finds a HASH constant set against a run-time function that could never give
// that value for that name.

#ifndef CONSTHASH_CLANG_CHECKS_MIXEDHASHCHECK_H
#define CONSTHASH_CLANG_CHECKS_MIXEDHASHCHECK_H

#include "checks/Check.h"

namespace consthash {

class MixedHashCheck : Check {
public:
  MixedHashCheck(clang::ASTContext &Context, clang::Preprocessor &PP)
      : Check("mixed-hash", Context, PP) {}

  void check(const clang::BinaryOperator &Comparison);
  void check(const clang::SwitchStmt &Switch);

private:
  void compare(const RuntimeCall &Runtime, const clang::Expr &Constant,
               clang::SourceLocation Where);
};

} // namespace consthash

#endif

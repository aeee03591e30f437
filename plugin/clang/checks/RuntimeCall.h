// A call to consthash_str, consthash::hash or one of their kin.

#ifndef CONSTHASH_CLANG_CHECKS_RUNTIMECALL_H
#define CONSTHASH_CLANG_CHECKS_RUNTIMECALL_H

#include "names/Name.h"
#include "clang/AST/Expr.h"

namespace consthash {

struct RuntimeCall {
  enum class Form { String, Bytes, Append };

  static std::optional<RuntimeCall> match(const clang::Expr &E);

  /// The function's qualified name, in quotes.
  std::string describe() const;

  const clang::CallExpr *Call;
  const Algorithm *Algo;
  Form Takes;
};

} // namespace consthash

#endif

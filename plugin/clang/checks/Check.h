// What the checks share: how they warn, and how they know our functions.

#ifndef CONSTHASH_CLANG_CHECKS_CHECK_H
#define CONSTHASH_CLANG_CHECKS_CHECK_H

#include "names/Name.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "clang/Lex/Preprocessor.h"

namespace consthash {

/// A call to consthash_str, consthash::hash or one of their kin.
struct RuntimeCall {
  enum class Form { String, Bytes, Append };

  static std::optional<RuntimeCall> match(const clang::Expr &E);

  /// The function's qualified name, in quotes.
  std::string describe() const;

  const clang::CallExpr *Call;
  const Algorithm *Algo;
  Form Takes;
};

class Check {
protected:
  Check(llvm::StringRef CheckName, clang::ASTContext &Context,
        clang::Preprocessor &PP)
      : Context(Context), PP(PP), CheckName(CheckName) {}

  /// Warns once for a place, however many instantiations share it, unless its
  /// line says NOLINT(name). Returns whether it did.
  bool warn(clang::SourceLocation Where, const llvm::Twine &Message,
            const clang::FixItHint &Fix = {});

  /// The spelling of the macro that this file can use.
  std::string macroFor(const Algorithm &Algo) const;

  clang::ASTContext &Context;
  clang::Preprocessor &PP;

private:
  bool isSilenced(clang::SourceLocation Where) const;

  llvm::StringRef CheckName;
  llvm::DenseSet<clang::SourceLocation> Warned;
};

} // namespace consthash

#endif

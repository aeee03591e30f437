// Reads the text that a call gives to an adopted function.

#ifndef CONSTHASH_CLANG_ADOPT_CALLTEXT_H
#define CONSTHASH_CLANG_ADOPT_CALLTEXT_H

#include "adopt/AdoptedFunctions.h"
#include "clang/AST/Expr.h"

namespace consthash {

/// The function or constructor that \p E calls, or null.
const clang::FunctionDecl *calleeOf(const clang::Expr &E);

struct CallText {
  enum Kind {
    /// This overload hashes no text.
    None,
    /// The text is not a literal, or comes with a seed or another length.
    Unchecked,
    Literal
  };

  /// \p Call is a call of an adopted function.
  CallText(const clang::Expr &Call, const AdoptedFunctions &Adopted);

  Kind Is = None;
  /// Of a literal, in UTF-8.
  std::string Text;
  /// The same for two calls that have the same overloads and arguments.
  llvm::SmallString<128> Key;
  /// Parts that run and have no bearing on the result: the left of a comma, and
  /// the object before a static member.
  llvm::SmallVector<clang::Stmt **, 0> Discarded;
  /// One of those, or the object of a method, may have an effect.
  bool HasEffect = false;
};

/// Whether some call of \p Function could have text.
bool mayTakeText(const clang::FunctionDecl &Function,
                 const AdoptedFunctions &Adopted);

} // namespace consthash

#endif

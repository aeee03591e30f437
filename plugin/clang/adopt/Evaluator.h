// Runs a project's function in the compiler.

#ifndef CONSTHASH_CLANG_ADOPT_EVALUATOR_H
#define CONSTHASH_CLANG_ADOPT_EVALUATOR_H

#include "adopt/RunTimeBranches.h"
#include "clang/AST/APValue.h"

namespace clang {
class Sema;
} // namespace clang

namespace consthash {

struct Evaluation {
  bool failed() const { return !AsConstant.hasValue(); }
  /// What the call gives in a constant expression, or else as ordinary code.
  const clang::APValue &result(bool IsConstant) const {
    return IsConstant || !AsOrdinaryCode.hasValue() ? AsConstant
                                                    : AsOrdinaryCode;
  }
  /// Whether the result can stand for the call wherever that is.
  bool canFold() const;

  clang::APValue AsConstant;
  /// Absent unless the function tells the two apart, and could be followed.
  clang::APValue AsOrdinaryCode;
  /// As ordinary code it is known to do nothing but give its result.
  bool IsPure = false;
  /// Another call with the same arguments gives the same.
  bool IsRepeatable = true;
  /// Why it failed.
  std::string Obstacle;
};

class Evaluator {
public:
  explicit Evaluator(clang::Sema &Semantics) : Semantics(Semantics) {}

  /// \p AsConstant is the result, if Clang has had to work it out already.
  Evaluation evaluate(const clang::Expr &Call,
                      const clang::APValue *AsConstant = nullptr);

  /// Reads a field of \p Object, or calls a method with no parameters on it.
  Evaluation read(const Evaluation &Object, clang::QualType ObjectType,
                  const clang::ValueDecl &Member);

private:
  Evaluation read(const clang::APValue &Object, clang::QualType ObjectType,
                  const clang::ValueDecl &Member);

  clang::Sema &Semantics;
  RunTimeBranches Branches;
};

} // namespace consthash

#endif

// Tells whether a call might take another path as ordinary code than it takes
// in the compiler's evaluator.
//
// A constexpr function that the evaluator can run has no effect on that path.
// But it can ask whether it is being evaluated, and if not, register its name
// or give another value. Folding such a call would change the program.

#ifndef CONSTHASH_CLANG_ADOPT_RUNTIMEBRANCHES_H
#define CONSTHASH_CLANG_ADOPT_RUNTIMEBRANCHES_H

#include "clang/AST/Expr.h"
#include "llvm/ADT/DenseMap.h"

namespace consthash {

class RunTimeBranches {
public:
  /// Each asks for more care than the one before.
  enum Kind {
    None,
    /// The evaluator can be told to answer as ordinary code would.
    Followable,
    /// The answer depends on the optimiser, say.
    Unknown,
    /// It depends on where the call stands, as __builtin_LINE() does.
    ByPlace
  };

  /// The worst in \p Call and in all that it may call.
  Kind of(const clang::Expr &Call);

private:
  Kind ofFunction(const clang::FunctionDecl &Function);

  llvm::DenseMap<const clang::FunctionDecl *, Kind> Known;
};

} // namespace consthash

#endif

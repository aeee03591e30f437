// Puts a call's result in its place in the syntax tree.
//
// A folded call is `__builtin_choose_expr(1, RESULT, CALL)`. Only the result
// reaches the code, and the call stays for whatever reads the tree later. The
// result is an OpaqueValueExpr, which Clang treats as a finished value, around
// literals and initialiser lists that no source could spell.
//
// Clang's own ConstantExpr would be shorter, but Clang 14 miscompiles it for
// any class that has a base or padding.

#ifndef CONSTHASH_CLANG_ADOPT_REPLACEMENT_H
#define CONSTHASH_CLANG_ADOPT_REPLACEMENT_H

#include "clang/AST/DeclCXX.h"

namespace consthash {

/// Null if \p Result holds an address, or is of a kind that is not folded.
clang::Expr *makeFolded(clang::Expr &Call, const clang::APValue &Result,
                        clang::ASTContext &Context);

bool isFolded(const clang::Stmt &S);

/// Makes \p Parent valid again, after a call below it was folded.
void repairConversion(clang::Stmt &Parent);

/// \p D is a variable, a parameter or a field.
void replaceInitializer(clang::Decl &D, clang::Expr &Folded);
void replaceInitializer(clang::CXXCtorInitializer &Initializer,
                        clang::Expr &Folded, clang::ASTContext &Context);

/// Clang compares a definition in a module with any other copy of it, by a hash
/// that it takes once. This has it taken before anything in \p D is folded.
void fixDefinitionHashes(clang::Decl &D);

} // namespace consthash

#endif

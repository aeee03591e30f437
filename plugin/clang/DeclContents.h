// What a declaration holds that bears on which names are used. UsedNames.h
// defines the terms.

#ifndef CONSTHASH_CLANG_DECLCONTENTS_H
#define CONSTHASH_CLANG_DECLCONTENTS_H

#include "clang/AST/Decl.h"

namespace clang {
class IntegerLiteral;
} // namespace clang

namespace consthash {

/// Whether a declaration of this kind can be optional at all.
inline bool mayBeOptional(const clang::Decl &D) {
  return llvm::isa<clang::EnumConstantDecl, clang::VarDecl,
                   clang::FunctionDecl>(D) &&
         !llvm::isa<clang::ParmVarDecl>(D);
}

bool isOptional(const clang::Decl &D);

struct DeclContents {
  /// With \p Optional, the optional declarations in \p D are added there and
  /// not entered.
  explicit DeclContents(const clang::Decl &D,
                        std::vector<clang::Decl *> *Optional = nullptr);

  /// Any of these may be a folded name. That is told by its value, which also
  /// works on preprocessed input.
  llvm::SmallVector<const clang::IntegerLiteral *> Integers;
  /// The optional constants that it mentions, each by its first declaration.
  llvm::SmallVector<const clang::Decl *> Constants;
};

} // namespace consthash

#endif

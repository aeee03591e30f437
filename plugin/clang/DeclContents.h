// What a declaration holds that bears on which names are used. UsedNames.h
// defines the terms.

#ifndef CONSTHASH_CLANG_DECLCONTENTS_H
#define CONSTHASH_CLANG_DECLCONTENTS_H

#include "names/Name.h"
#include "clang/AST/Decl.h"
#include <functional>

namespace consthash {

/// Whether a declaration of this kind can be optional at all.
inline bool mayBeOptional(const clang::Decl &D) {
  return llvm::isa<clang::EnumConstantDecl, clang::VarDecl,
                   clang::FunctionDecl>(D) &&
         !llvm::isa<clang::ParmVarDecl>(D);
}

bool isOptional(const clang::Decl &D);

/// Gives the name that a call of an adopted function stands for. May be empty.
using CallNamer = std::function<std::optional<Name>(const clang::Expr &)>;

struct DeclContents {
  struct Integer {
    unsigned Bits;
    uint64_t Value;
    clang::SourceLocation Place;
  };

  /// With \p Optional, the optional declarations in \p D are added there and
  /// not entered.
  DeclContents(const clang::Decl &D, const CallNamer &NameOfCall,
               std::vector<clang::Decl *> *Optional = nullptr);

  /// Any of these may be a folded name. That is told by its value, which also
  /// works on preprocessed input.
  llvm::SmallVector<Integer> Integers;
  /// The optional constants that it mentions, each by its first declaration.
  llvm::SmallVector<const clang::Decl *> Constants;
};

} // namespace consthash

#endif

// Decides which of the names in headers this translation unit uses.
//
// The link check costs two sections a name in every object that lists it. A
// header of constants would put all of them in each file that includes it.

#ifndef CONSTHASH_CLANG_USEDNAMES_H
#define CONSTHASH_CLANG_USEDNAMES_H

#include "UnitNames.h"
#include "clang/AST/Decl.h"
#include "clang/Basic/LangOptions.h"

namespace consthash {

/// Whether \p D is of a kind that reaches no object until something refers to
/// it: an enumerator, a constant or an inline function, say.
inline bool canBeLeftOut(const clang::Decl &D) {
  return llvm::isa<clang::EnumConstantDecl, clang::VarDecl,
                   clang::FunctionDecl>(D) &&
         !llvm::isa<clang::ParmVarDecl>(D);
}

inline bool isPrecompiling(const clang::LangOptions &Language) {
  return Language.CompilingPCH || Language.isCompilingModule();
}

inline bool isModuleInterface(const clang::LangOptions &Language) {
  return Language.getCompilingModule() ==
         clang::LangOptions::CMK_ModuleInterface;
}

/// Marks each name as used, but for those that stand only in such declarations
/// that no live code refers to. \p Loaded are those read from precompiled
/// files, and may grow meanwhile.
void markUsedNames(clang::ASTContext &Context,
                   const std::vector<const clang::Decl *> &Loaded,
                   UnitNames &Names);

} // namespace consthash

#endif

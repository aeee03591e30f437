// Tells what the compiler made from a template from what the user wrote.

#ifndef CONSTHASH_CLANG_INSTANTIATION_H
#define CONSTHASH_CLANG_INSTANTIATION_H

#include "clang/AST/DeclCXX.h"

namespace consthash {

inline bool isInstantiation(const clang::Decl &D) {
  clang::TemplateSpecializationKind Kind = clang::TSK_Undeclared;
  if (const auto *Function = llvm::dyn_cast<clang::FunctionDecl>(&D))
    Kind = Function->getTemplateSpecializationKind();
  else if (const auto *Class = llvm::dyn_cast<clang::CXXRecordDecl>(&D))
    Kind = Class->getTemplateSpecializationKind();
  else if (const auto *Variable = llvm::dyn_cast<clang::VarDecl>(&D))
    Kind = Variable->getTemplateSpecializationKind();
  return clang::isTemplateInstantiation(Kind);
}

} // namespace consthash

#endif

// Decides which integer of a call's result is its hash value.

#ifndef CONSTHASH_CLANG_ADOPT_VALUEMEMBER_H
#define CONSTHASH_CLANG_ADOPT_VALUEMEMBER_H

#include "names/Algorithm.h"
#include "clang/AST/ASTContext.h"

namespace consthash {

struct ValueMember {
  ValueMember(clang::QualType Result, const clang::ASTContext &Context);

  /// A conversion function or a field, or null if the result is an integer.
  const clang::ValueDecl *Member = nullptr;
  /// The row for its width. If that is null, Fault says why.
  const Algorithm *Own = nullptr;
  std::string Fault;
};

/// An enumeration counts, and bool does not.
inline bool isHashInteger(clang::QualType T) {
  return T->isIntegralOrEnumerationType() && !T->isBooleanType();
}

/// The type of a field, or what a method returns.
clang::QualType typeGivenBy(const clang::ValueDecl &Member);

} // namespace consthash

#endif

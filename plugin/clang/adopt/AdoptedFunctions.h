// Tells which declarations the adopt options name.

#ifndef CONSTHASH_CLANG_ADOPT_ADOPTEDFUNCTIONS_H
#define CONSTHASH_CLANG_ADOPT_ADOPTEDFUNCTIONS_H

#include "names/FunctionName.h"
#include "clang/AST/Decl.h"
#include <optional>

namespace consthash {

class AdoptedFunctions {
public:
  explicit AdoptedFunctions(llvm::ArrayRef<FunctionName> Names);

  /// The position of the first option that names \p Function.
  std::optional<unsigned> find(const clang::FunctionDecl &Function) const;
  bool isNamedBy(unsigned Index, const clang::FunctionDecl &Function) const;

  /// Whether its constructors are adopted.
  bool hasConstructorOf(const clang::CXXRecordDecl &Class) const;

  /// False as long as the source has not spelled any of the names.
  bool mayBeDeclared(const clang::ASTContext &Context) const;

  /// Looks again for scopes that the options name through a typedef or a
  /// namespace alias. Returns whether there was a new one.
  bool resolveAliases(clang::ASTContext &Context);

  /// What would adopt \p Function, if that is close to one of the options.
  std::optional<std::string>
  nameIfSimilar(const clang::FunctionDecl &Function) const;

  size_t size() const { return All.size(); }
  llvm::StringRef written(unsigned Index) const { return All[Index].Written; }

private:
  struct Wanted : FunctionName {
    bool isScope(const clang::DeclContext &Scope) const;

    /// What a lookup of Scopes gave, once it gives anything.
    const clang::Decl *Resolved = nullptr;
  };

  std::vector<Wanted> All;
};

/// Whether \p D is part of the standard library, and not something that a user
/// has added to its namespace.
bool isInStandardLibrary(const clang::Decl &D);

} // namespace consthash

#endif

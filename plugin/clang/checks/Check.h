// A static check: one class in this folder, which registers itself with
//
//   static CheckRegistry::Add<MyCheck> Entry("my-check", "what it finds");
//
// The name tags its warnings, and serves in NOLINT(name) and the option
// no-name.

#ifndef CONSTHASH_CLANG_CHECKS_CHECK_H
#define CONSTHASH_CLANG_CHECKS_CHECK_H

#include "names/Name.h"
#include "clang/AST/ASTContext.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Registry.h"

namespace consthash {

class Adopter;

/// What a check knows of the file, and how it warns.
class CheckContext {
public:
  CheckContext(llvm::StringRef CheckName, clang::ASTContext &AST,
               clang::Preprocessor &PP, const Adopter *Adoption)
      : AST(AST), Adoption(Adoption), PP(PP), CheckName(CheckName) {}

  /// Warns once for a place, however many instantiations share it, unless its
  /// line says NOLINT(name). Returns whether it did.
  bool warn(clang::SourceLocation Where, const llvm::Twine &Message,
            const clang::FixItHint &Fix = {});

  /// The spelling of the macro that this file can use.
  std::string macroFor(const Algorithm &Algo) const;

  clang::ASTContext &AST;
  /// Null unless a function is adopted.
  const Adopter *Adoption;

private:
  bool isSilenced(clang::SourceLocation Where) const;

  clang::Preprocessor &PP;
  llvm::StringRef CheckName;
  llvm::DenseSet<clang::SourceLocation> Warned;
};

class Check {
public:
  virtual ~Check() = default;

  /// Sees each statement and expression that executes at run time.
  virtual void check(const clang::Stmt &S, CheckContext &Context) const = 0;

  /// Whether it sees those of a template's instances too.
  virtual bool visitsInstances() const { return true; }
};

using CheckRegistry = llvm::Registry<Check>;

} // namespace consthash

#endif

// The plugin's part for a project's own hash: -fplugin-arg-consthash-adopt.
//
// It sees each declaration before code generation does. Sites join the unit's
// names, or go into a report for `consthash scan`.

#ifndef CONSTHASH_CLANG_ADOPT_ADOPTER_H
#define CONSTHASH_CLANG_ADOPT_ADOPTER_H

#include "Options.h"
#include "UnitNames.h"
#include "clang/AST/ASTConsumer.h"

namespace clang {
class CompilerInstance;
class Expr;
class FunctionDecl;
} // namespace clang

namespace consthash {

class Adopter : public clang::ASTConsumer {
public:
  /// \p Enabled and \p Names must outlive it.
  static std::unique_ptr<Adopter> create(clang::CompilerInstance &Compiler,
                                         const Options &Enabled,
                                         UnitNames &Names);

  virtual bool isAdopted(const clang::FunctionDecl &Function) const = 0;

  /// The rest are for after HandleTranslationUnit.

  /// The name that \p Call stands for, if it is a site with a value. The text
  /// is left out.
  virtual std::optional<Name> nameOf(const clang::Expr &Call) = 0;
  virtual bool evaluatedEverySite() const = 0;
  /// One foundMark for each function that the unit declares.
  virtual std::vector<std::string> foundMarks() const = 0;
};

} // namespace consthash

#endif

// Walks a declaration for calls of adopted functions, and folds the sites.

#ifndef CONSTHASH_CLANG_ADOPT_SITESEARCH_H
#define CONSTHASH_CLANG_ADOPT_SITESEARCH_H

#include "adopt/Sites.h"

namespace consthash {

class SiteSearch {
public:
  /// Evaluating a call may instantiate a template, and so start another search
  /// in the middle of this one.
  void search(clang::Decl &D);
  /// The same, and through the instances that its templates have so far.
  void searchWithInstances(clang::Decl &D);
  /// What was instantiated with \p Class. Its functions come later, if at all.
  void searchInstance(clang::CXXRecordDecl &Class);

  /// Sees each function that is declared. Returns whether it is adopted.
  virtual bool meetFunction(const clang::FunctionDecl &Function) = 0;
  /// Sees each site, and each other call that the adopted functions do not make
  /// themselves, perhaps several times. \p IsConstant says that the compiler
  /// evaluates it, and not the program.
  virtual void meetCall(const AdoptedCall &Call, bool IsConstant) = 0;
  virtual Sites &sites() = 0;

  bool Folds = true;

protected:
  ~SiteSearch() = default;
};

} // namespace consthash

#endif

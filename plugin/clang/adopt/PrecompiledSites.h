// Sites in precompiled headers and modules.
//
// A file that was precompiled with the adopt options has its sites folded, and
// its names travel as those of HASH do. It says so, for each function, in a
// `#pragma comment` declaration. Any other file is searched where it is used.

#ifndef CONSTHASH_CLANG_ADOPT_PRECOMPILEDSITES_H
#define CONSTHASH_CLANG_ADOPT_PRECOMPILEDSITES_H

#include "adopt/AdoptedFunctions.h"
#include <set>

namespace clang {
class CompilerInstance;
} // namespace clang

namespace consthash {

/// What came of looking for one function. A later one overrides an earlier.
enum class Outcome : char { Sought = '0', Found, Unevaluated };

void exportOutcomes(const AdoptedFunctions &Adopted,
                    llvm::ArrayRef<Outcome> Outcomes,
                    clang::ASTContext &Context);

class PrecompiledSites {
public:
  /// Does nothing unless \p D came from exportOutcomes.
  void importOutcome(const clang::Decl &D, clang::CompilerInstance &Compiler,
                     const AdoptedFunctions &Adopted,
                     llvm::MutableArrayRef<Outcome> Outcomes);

  /// The declarations of each loaded file that was not searched for all the
  /// functions, or with \p All, of every one.
  std::vector<clang::Decl *> unsearchedDecls(clang::CompilerInstance &Compiler,
                                             const AdoptedFunctions &Adopted,
                                             bool All) const;

private:
  /// A loaded file, and a function that it was searched for.
  std::set<std::pair<const void *, unsigned>> Searched;
};

/// The paths of the loaded files.
std::vector<std::string> precompiledFiles(clang::CompilerInstance &Compiler);

} // namespace consthash

#endif

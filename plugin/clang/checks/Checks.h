// Runs the static checks over the code that executes at run time.

#ifndef CONSTHASH_CLANG_CHECKS_CHECKS_H
#define CONSTHASH_CLANG_CHECKS_CHECKS_H

#include "Options.h"
#include <vector>

namespace clang {
class ASTContext;
class Preprocessor;
} // namespace clang

namespace consthash {

class Adopter;

/// In alphabetical order.
std::vector<llvm::StringRef> checkNames();

void runChecks(clang::ASTContext &Context, clang::Preprocessor &PP,
               const Options &Enabled, const Adopter *Adoption);

} // namespace consthash

#endif

// Runs the static checks over the code that executes at run time.

#ifndef CONSTHASH_CLANG_CHECKS_CHECKS_H
#define CONSTHASH_CLANG_CHECKS_CHECKS_H

#include "Options.h"

namespace clang {
class ASTContext;
class Preprocessor;
} // namespace clang

namespace consthash {

void runChecks(clang::ASTContext &Context, clang::Preprocessor &PP,
               const Options &Enabled);

} // namespace consthash

#endif

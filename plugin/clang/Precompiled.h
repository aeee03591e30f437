// Carries names through precompiled headers and modules.
//
// They hang on `#pragma comment(user, ...)` declarations, which Clang writes to
// every kind of precompiled file, loads eagerly, and emits no code for.

#ifndef CONSTHASH_CLANG_PRECOMPILED_H
#define CONSTHASH_CLANG_PRECOMPILED_H

#include "UnitNames.h"

namespace clang {
class ASTContext;
class CompilerInstance;
class Decl;
class Preprocessor;
} // namespace clang

namespace consthash {

void exportNames(const UnitNames &Names, clang::ASTContext &Context);

/// Does nothing unless \p D came from exportNames.
void importNames(const clang::Decl &D, const clang::CompilerInstance &Compiler,
                 UnitNames &Names);

/// A header that was precompiled without the plugin holds the fallback macros.
/// Their values are right, but the plugin never sees their names.
bool warnIfPrecompiledWithoutPlugin(clang::Preprocessor &PP);

} // namespace consthash

#endif

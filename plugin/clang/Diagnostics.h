// How the plugin speaks. A message is always an argument and never a format,
// so a name with %0 in it stays text.

#ifndef CONSTHASH_CLANG_DIAGNOSTICS_H
#define CONSTHASH_CLANG_DIAGNOSTICS_H

#include "clang/Basic/Diagnostic.h"
#include "llvm/ADT/Twine.h"

namespace consthash {

void reportError(clang::DiagnosticsEngine &Diags, clang::SourceLocation Where,
                 const llvm::Twine &Message);

void reportNote(clang::DiagnosticsEngine &Diags, clang::SourceLocation Where,
                const llvm::Twine &Message);

/// Obeys -w, -Werror and system headers as Clang's own warnings do. Returns
/// whether it was shown.
bool reportWarning(clang::DiagnosticsEngine &Diags, clang::SourceLocation Where,
                   const llvm::Twine &Message,
                   const clang::FixItHint &Fix = {});

} // namespace consthash

#endif

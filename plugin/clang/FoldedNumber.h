// The number token that stands for a name.
//
// Its spelling goes into Clang's scratch buffer with the name on the next line,
// outside the token. So a check can get from an integer literal back to its
// name, even when the literal comes from a precompiled header.

#ifndef CONSTHASH_CLANG_FOLDEDNUMBER_H
#define CONSTHASH_CLANG_FOLDEDNUMBER_H

#include "names/Name.h"
#include "clang/Lex/Preprocessor.h"

namespace consthash {

/// A literal with the value of \p N and the type of its macro.
clang::Token makeFoldedNumber(clang::Preprocessor &PP, const Name &N);

/// The name behind the integer literal at \p Where, if it came from one.
std::optional<Name> nameOfFoldedNumber(const clang::SourceManager &Sources,
                                       clang::SourceLocation Where);

} // namespace consthash

#endif

// `#pragma consthash`, the only part of a plugin that Clang runs under -E.
//
// Alone, it is how the header asks whether the plugin is loaded. With
// `message("...")` it ends preprocessed output, and carries the values and
// digests of its names into the compile that follows.

#ifndef CONSTHASH_CLANG_PRAGMAHANDLER_H
#define CONSTHASH_CLANG_PRAGMAHANDLER_H

#include "clang/Lex/Pragma.h"
#include "clang/Lex/Preprocessor.h"

namespace consthash {

class PragmaHandler : public clang::PragmaHandler {
public:
  PragmaHandler() : clang::PragmaHandler("consthash") {}

  void HandlePragma(clang::Preprocessor &PP, clang::PragmaIntroducer Introducer,
                    clang::Token &First) override;
};

} // namespace consthash

#endif

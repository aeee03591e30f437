// Folds each use of HASH and its kin: turns it into one number token.
//
// A plugin cannot define a macro that computes, as __LINE__ does. But Clang
// tells us of an expansion after it has read the arguments, and before it reads
// the macro's body. In between we hash the argument, and swap the body for that
// one number. Clang then expands the macro as if it had been written so, and
// the parser never sees the text.
//
// The bodies that <consthash/detail/tool/plugin.h> gave the macros are put back
// at the end of the input. So a precompiled file never holds a stale number.

#ifndef CONSTHASH_CLANG_MACROSWAP_H
#define CONSTHASH_CLANG_MACROSWAP_H

#include "UnitNames.h"
#include "names/LiteralReader.h"
#include "clang/Lex/PPCallbacks.h"
#include "clang/Lex/Preprocessor.h"

namespace consthash {

class MacroSwap : public clang::PPCallbacks {
public:
  /// A module is built by a preprocessor of its own, in the middle of another's
  /// work. So each preprocessor has its own swap, and owns it.
  static MacroSwap &attach(clang::Preprocessor &PP);
  static MacroSwap *attachedTo(const clang::Preprocessor &PP);

  explicit MacroSwap(clang::Preprocessor &PP);
  ~MacroSwap() override;

  void MacroExpands(const clang::Token &MacroName,
                    const clang::MacroDefinition &Definition,
                    clang::SourceRange Range,
                    const clang::MacroArgs *Args) override;

  /// Puts the bodies back and reports collisions. That waits for the end of the
  /// input, since a pair may be allowed after its uses.
  void finish();

  UnitNames &names() { return Names; }

private:
  struct SwappedMacro {
    const Algorithm *Algo;
    /// A copy of the definition from the header.
    const clang::MacroInfo *Original;
  };

  const Algorithm *prepare(clang::MacroInfo &Macro);
  llvm::ArrayRef<clang::Token> expand(const clang::MacroArgs &Args);
  clang::Token fold(const Algorithm &Algo, const clang::MacroArgs *Args,
                    clang::SourceLocation Call);
  void allowPair(const clang::MacroArgs &Args, clang::SourceLocation Call);

  clang::Preprocessor &PP;
  LiteralReader Literals;
  UnitNames Names;
  llvm::SmallDenseMap<clang::MacroInfo *, SwappedMacro> Swapped;
  unsigned BadUses = 0;
};

} // namespace consthash

#endif

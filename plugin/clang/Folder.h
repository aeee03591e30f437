// Turns each use of HASH and its kin into one number token.
//
// In <consthash/detail/tool/plugin.h> the body of each macro is one
// placeholder. Clang tells us of an expansion after it has read the arguments
// and before it reads the body, and we swap the placeholder for the number in
// between.

#ifndef CONSTHASH_CLANG_FOLDER_H
#define CONSTHASH_CLANG_FOLDER_H

#include "UnitNames.h"
#include "names/LiteralReader.h"
#include "clang/Lex/PPCallbacks.h"
#include "clang/Lex/Preprocessor.h"

namespace consthash {

class Folder : public clang::PPCallbacks {
public:
  /// A module is built by a preprocessor of its own, in the middle of another's
  /// work, so each has its own folder, and owns it.
  static Folder &attach(clang::Preprocessor &PP);
  static Folder *attachedTo(const clang::Preprocessor &PP);

  explicit Folder(clang::Preprocessor &PP);
  ~Folder() override;

  void MacroExpands(const clang::Token &MacroName,
                    const clang::MacroDefinition &Definition,
                    clang::SourceRange Range,
                    const clang::MacroArgs *Args) override;

  /// Reports collisions. Call it at the end of the input, since a pair may be
  /// allowed after its uses, and before any macro is written out.
  void finish();

  /// Undoes the last swap, once its number has been read.
  void restorePlaceholder();

  UnitNames &names() { return Names; }

private:
  llvm::ArrayRef<clang::Token> expand(const clang::MacroArgs &Args);
  clang::Token fold(const Algorithm &Algo, const clang::MacroArgs &Args,
                    clang::SourceLocation Call);
  void allowPair(const clang::MacroArgs &Args, clang::SourceLocation Call);

  clang::Preprocessor &PP;
  LiteralReader Literals;
  UnitNames Names;
  /// The macro body that holds a number now, and what it held before.
  clang::Token *Swapped = nullptr;
  clang::Token Placeholder;
  unsigned BadUses = 0;
};

} // namespace consthash

#endif

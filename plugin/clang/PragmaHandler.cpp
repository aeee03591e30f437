#include "PragmaHandler.h"
#include "Diagnostics.h"
#include "Folder.h"

using namespace clang;

namespace consthash {

/// Where no AST is built, no action has attached a folder or will finish it.
static Folder &attachForPreprocessing(Preprocessor &PP) {
  Folder &Folding = Folder::attach(PP);
  PP.setTokenWatcher([&PP, &Folding, Done = false](const Token &Tok) mutable {
    Folding.restorePlaceholder();
    if (Tok.isNot(tok::eof) || std::exchange(Done, true))
      return;
    Folding.finish();
    // Without this, a second compile would lose the link check, and ccache
    // would take two colliding names for the same source.
    std::vector<SealedName> Names = Folding.names().seal(/*OnlyUsed=*/false);
    if (!Names.empty())
      PP.getPPCallbacks()->PragmaMessage(Tok.getLocation(), "consthash",
                                         PPCallbacks::PMK_Message,
                                         printSealedNames(Names));
  });
  return Folding;
}

static void answerProbe(Preprocessor &PP, SourceLocation Where) {
  MacroInfo *Empty = PP.AllocateMacroInfo(Where);
  Empty->setDefinitionEndLoc(Where);
  PP.appendDefMacroDirective(PP.getIdentifierInfo("CONSTHASH_PLUGIN"), Empty);
}

static bool readMessage(Preprocessor &PP, const Token &Keyword,
                        UnitNames &Names) {
  if (Keyword.isNot(tok::identifier) ||
      !Keyword.getIdentifierInfo()->isStr("message"))
    return false;
  Token Tok;
  PP.LexUnexpandedToken(Tok);
  if (Tok.isNot(tok::l_paren))
    return false;
  PP.LexUnexpandedToken(Tok);
  if (Tok.isNot(tok::string_literal))
    return false;
  return readSealedNames(StringRef(PP.getSpelling(Tok)).trim('"'), Names);
}

void PragmaHandler::HandlePragma(Preprocessor &PP, PragmaIntroducer Introducer,
                                 Token &) {
  Folder *Folding = Folder::attachedTo(PP);
  if (!Folding)
    Folding = &attachForPreprocessing(PP);

  Token Tok;
  PP.LexUnexpandedToken(Tok);
  if (Tok.is(tok::eod))
    answerProbe(PP, Introducer.Loc);
  else if (!readMessage(PP, Tok, Folding->names()))
    reportError(PP.getDiagnostics(), Introducer.Loc,
                "this #pragma consthash is damaged; preprocess the source "
                "again");
}

} // namespace consthash

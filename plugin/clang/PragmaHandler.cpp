#include "PragmaHandler.h"
#include "Diagnostics.h"
#include "MacroSwap.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace consthash {

/// A word for each value: SPACE:VALUE:DIGEST, then `used` or its sites in
/// doubt.
static std::string printNames(const UnitNames &Names) {
  std::string Text;
  for (const UsageTable::Entry &Row : Names.Usage.entries()) {
    LinkSymbol Symbol = Names.withAllowedPairs(Row.Symbol);
    Text += (Symbol.ValueSpace->Name + ":" + Twine::utohexstr(Symbol.Value) +
             ":" + Twine::utohexstr(Symbol.Digest) + ":" +
             (Row.Used ? "used" : std::to_string(Row.SitesInDoubt)) + " ")
                .str();
  }
  return Text;
}

/// The inverse. Returns false if \p Text is damaged.
static bool readNames(StringRef Text, UnitNames &Names) {
  SmallVector<StringRef, 0> Words;
  llvm::SplitString(Text, Words);
  for (StringRef Word : Words) {
    SmallVector<StringRef, 4> Fields;
    Word.split(Fields, ':');
    UsageTable::Entry Row = {{findSpace(Fields[0]), 0, 0}};
    if (Fields.size() != 4 || !Row.Symbol.ValueSpace ||
        Fields[1].getAsInteger(16, Row.Symbol.Value) ||
        Fields[2].getAsInteger(16, Row.Symbol.Digest))
      return false;
    Row.Used = !llvm::to_integer(Fields[3], Row.SitesInDoubt);
    Row.FoundHere = true;
    Names.addWithoutText(Row);
  }
  Names.HasPreprocessedList = true;
  return true;
}

/// Where no AST is built, no action has attached a swap or will finish it. A
/// preprocessor has room for one token watcher, which only code generation
/// would want too.
static MacroSwap &attachForPreprocessing(Preprocessor &PP) {
  MacroSwap &Swap = MacroSwap::attach(PP);
  PP.setTokenWatcher([&PP, &Swap, Done = false](const Token &Tok) mutable {
    if (Tok.isNot(tok::eof) || std::exchange(Done, true))
      return;
    Swap.finish();
    // Without this, a second compile would lose the link check, and ccache
    // would take two colliding names for the same source.
    PP.getPPCallbacks()->PragmaMessage(Tok.getLocation(), "consthash",
                                       PPCallbacks::PMK_Message,
                                       printNames(Swap.names()));
  });
  return Swap;
}

static void answerHeader(Preprocessor &PP, SourceLocation Where) {
  auto Define = [&](StringRef Macro) {
    MacroInfo *Empty = PP.AllocateMacroInfo(Where);
    Empty->setDefinitionEndLoc(Where);
    PP.appendDefMacroDirective(PP.getIdentifierInfo(Macro), Empty);
  };
  Define("CONSTHASH_PLUGIN");
  // A named module passes no macros on.
  if (isPrecompiling(PP.getLangOpts()) && !isModuleInterface(PP.getLangOpts()))
    Define("CONSTHASH_DETAIL_PRECOMPILING");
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
  return readNames(StringRef(PP.getSpelling(Tok)).trim('"'), Names);
}

void PragmaHandler::HandlePragma(Preprocessor &PP, PragmaIntroducer Introducer,
                                 Token &) {
  MacroSwap *Swap = MacroSwap::attachedTo(PP);
  if (!Swap)
    Swap = &attachForPreprocessing(PP);

  Token Tok;
  PP.LexUnexpandedToken(Tok);
  if (Tok.is(tok::eod))
    answerHeader(PP, Introducer.Loc);
  else if (!readMessage(PP, Tok, Swap->names()))
    reportError(PP.getDiagnostics(), Introducer.Loc,
                "this #pragma consthash is damaged; preprocess the source "
                "again");
}

} // namespace consthash

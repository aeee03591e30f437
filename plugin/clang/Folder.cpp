#include "Folder.h"
#include "Diagnostics.h"
#include "FoldedNumber.h"
#include "UsedNames.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Lex/MacroArgs.h"

using namespace clang;

namespace consthash {

static llvm::DenseMap<const Preprocessor *, Folder *> &attachedFolders() {
  // Never destroyed, since a preprocessor may outlive our statics.
  static auto &Folders = *new llvm::DenseMap<const Preprocessor *, Folder *>;
  return Folders;
}

Folder &Folder::attach(Preprocessor &PP) {
  PP.addPPCallbacks(std::make_unique<Folder>(PP));
  return *attachedTo(PP);
}

Folder *Folder::attachedTo(const Preprocessor &PP) {
  return attachedFolders().lookup(&PP);
}

Folder::Folder(Preprocessor &PP)
    : PP(PP), Literals(PP.getSourceManager(), PP.getLangOpts(),
                       PP.getTargetInfo(), PP.getDiagnostics()),
      Names(PP.getSourceManager(), PP.getLangOpts()) {
  attachedFolders()[&PP] = this;
  // An unclosed call swallows the rest of the file, so every later error would
  // be about what went missing.
  PP.getDiagnostics().setSeverity(diag::err_unterm_macro_invoc,
                                  diag::Severity::Fatal, SourceLocation());
  // An import compares our macros with the module's, which must look the same.
  if (PP.getLangOpts().Modules)
    PP.setTokenWatcher([this](const Token &) { restorePlaceholder(); });
}

Folder::~Folder() { attachedFolders().erase(&PP); }

static const Algorithm *algorithmOf(const MacroInfo &Macro) {
  if (Macro.getNumTokens() != 1)
    return nullptr;
  const IdentifierInfo *Body = Macro.getReplacementToken(0).getIdentifierInfo();
  StringRef Spelling = Body ? Body->getName() : "";
  if (!Spelling.consume_front("CONSTHASH_DETAIL_FOLD_"))
    return nullptr;
  return findAlgorithm(Spelling);
}

void Folder::MacroExpands(const Token &MacroName,
                          const MacroDefinition &Definition, SourceRange,
                          const MacroArgs *Args) {
  const MacroInfo &Macro = *Definition.getMacroInfo();
  if (!Args || !Macro.isVariadic())
    return;
  SourceLocation Call = MacroName.getLocation();

  restorePlaceholder();
  if (const Algorithm *Algo = algorithmOf(Macro)) {
    Token Number = fold(*Algo, *Args, Call);
    // Expanding the argument may have swapped another.
    restorePlaceholder();
    Swapped = const_cast<Token *>(&Macro.getReplacementToken(0));
    Placeholder = std::exchange(*Swapped, Number);
  } else if (MacroName.getIdentifierInfo()->isStr(
                 "CONSTHASH_ALLOW_COLLISION")) {
    allowPair(*Args, Call);
  }
}

void Folder::restorePlaceholder() {
  if (Swapped)
    *std::exchange(Swapped, nullptr) = Placeholder;
}

ArrayRef<Token> Folder::expand(const MacroArgs &Args) {
  const Token *Written = Args.getUnexpArgument(0);
  if (!Args.ArgNeedsPreexpansion(Written, PP))
    return {Written, MacroArgs::getArgLength(Written)};
  ArrayRef<Token> UpToEof =
      const_cast<MacroArgs &>(Args).getPreExpArgument(0, PP);
  return UpToEof.drop_back();
}

Token Folder::fold(const Algorithm &Algo, const MacroArgs &Args,
                   SourceLocation Call) {
  if (PP.isParsingIfOrElifDirective()) {
    reportError(PP.getDiagnostics(), Call,
                "a hash has a type, so it cannot stand in #if");
  } else if (std::optional<StringRef> Text =
                 Literals.read(expand(Args), Call)) {
    Name N(Algo, *Text);
    Names.record(N, Call);
    return makeFoldedNumber(PP, N);
  }

  // Preprocessed output may be on its way down a pipe, and must not compile.
  if (PP.isPreprocessedOutput() && !PP.isParsingIfOrElifDirective()) {
    Token Undeclared;
    Undeclared.startToken();
    Undeclared.setKind(tok::identifier);
    Undeclared.setIdentifierInfo(PP.getIdentifierInfo("consthash_bad_name"));
    Undeclared.setLocation(Call);
    return Undeclared;
  }

  // The compile has failed. Small numbers that differ from each other set off
  // no further error as a case label or an array bound.
  Name StandIn(Algo, "");
  StandIn.Value = ++BadUses;
  return makeFoldedNumber(PP, StandIn);
}

void Folder::allowPair(const MacroArgs &Args, SourceLocation Call) {
  ArrayRef<Token> Tokens = expand(Args);
  auto IsComma = [](const Token &Tok) { return Tok.is(tok::comma); };
  if (llvm::count_if(Tokens, IsComma) != 1)
    return reportError(PP.getDiagnostics(), Call,
                       "CONSTHASH_ALLOW_COLLISION takes two string literals");

  std::optional<StringRef> Text =
      Literals.read(Tokens.take_until(IsComma), Call);
  if (!Text)
    return;
  std::string First = Text->str();
  if ((Text = Literals.read(Tokens.drop_until(IsComma).drop_front(), Call)))
    Names.allow(First, *Text);
}

void Folder::finish() {
  restorePlaceholder();
  Names.reportCollisions(PP.getDiagnostics());
}

} // namespace consthash

#include "MacroSwap.h"
#include "Compat.h"
#include "Diagnostics.h"
#include "FoldedNumber.h"
#include "clang/Lex/MacroArgs.h"

using namespace clang;

namespace consthash {

static llvm::DenseMap<const Preprocessor *, MacroSwap *> &attachedSwaps() {
  // Never destroyed, since a preprocessor may outlive our statics.
  static auto &Swaps = *new llvm::DenseMap<const Preprocessor *, MacroSwap *>;
  return Swaps;
}

MacroSwap &MacroSwap::attach(Preprocessor &PP) {
  assert(!attachedTo(PP) && "two swaps would each enter every name");
  PP.addPPCallbacks(std::make_unique<MacroSwap>(PP));
  return *attachedTo(PP);
}

MacroSwap *MacroSwap::attachedTo(const Preprocessor &PP) {
  return attachedSwaps().lookup(&PP);
}

MacroSwap::MacroSwap(Preprocessor &PP)
    : PP(PP), Literals(PP.getSourceManager(), PP.getLangOpts(),
                       PP.getTargetInfo(), PP.getDiagnostics()),
      Names(PP.getSourceManager(), PP.getLangOpts()) {
  attachedSwaps()[&PP] = this;
}

MacroSwap::~MacroSwap() { attachedSwaps().erase(&PP); }

/// Ours have the body CONSTHASH_DETAIL_FORM(algorithm, __VA_ARGS__).
static const Algorithm *algorithmOf(const MacroInfo &Macro) {
  auto Word = [&](unsigned Position) {
    const IdentifierInfo *Identifier =
        Macro.getReplacementToken(Position).getIdentifierInfo();
    return Identifier ? Identifier->getName() : "";
  };
  return Macro.getNumTokens() == 6 && Word(0) == "CONSTHASH_DETAIL_FORM"
             ? findAlgorithm(Word(2))
             : nullptr;
}

/// If \p Macro is one of ours, leaves it a body of one token to overwrite.
const Algorithm *MacroSwap::prepare(MacroInfo &Macro) {
  if (auto Known = Swapped.find(&Macro); Known != Swapped.end())
    return Known->second.Algo;
  const Algorithm *Algo = algorithmOf(Macro);
  if (!Algo)
    return nullptr;

  // Clang holds on to this very object, and a body cannot shrink. So it is
  // assigned a new definition.
  MacroInfo &Original = *PP.AllocateMacroInfo({}) = Macro;
  Macro = *PP.AllocateMacroInfo(Original.getDefinitionLoc());
  Macro.setDefinitionEndLoc(Original.getDefinitionEndLoc());
  Macro.setIsFunctionLike();
  Macro.setIsC99Varargs();
  Macro.setParameterList(PP.getIdentifierInfo("__VA_ARGS__"),
                         PP.getPreprocessorAllocator());
  compat::setBody(Macro, Original.getReplacementToken(0), PP);
  Swapped[&Macro] = {Algo, &Original};
  return Algo;
}

void MacroSwap::MacroExpands(const Token &MacroName,
                             const MacroDefinition &Definition, SourceRange,
                             const MacroArgs *Args) {
  MacroInfo &Macro = *Definition.getMacroInfo();
  if (!Macro.isVariadic())
    return;
  SourceLocation Call = MacroName.getLocation();
  if (const Algorithm *Algo = prepare(Macro)) {
    // Folding expands the argument, which may use this macro too.
    Token Number = fold(*Algo, Args, Call);
    assert(Macro.getNumTokens() == 1);
    const_cast<Token &>(Macro.getReplacementToken(0)) = Number;
  } else if (Args && MacroName.getIdentifierInfo()->isStr(
                         "CONSTHASH_ALLOW_COLLISION")) {
    allowPair(*Args, Call);
  }
}

ArrayRef<Token> MacroSwap::expand(const MacroArgs &Args) {
  const Token *Written = Args.getUnexpArgument(0);
  if (!Args.ArgNeedsPreexpansion(Written, PP))
    return {Written, MacroArgs::getArgLength(Written)};
  ArrayRef<Token> UpToEof =
      const_cast<MacroArgs &>(Args).getPreExpArgument(0, PP);
  return UpToEof.drop_back();
}

Token MacroSwap::fold(const Algorithm &Algo, const MacroArgs *Args,
                      SourceLocation Call) {
  // Of an #if among another macro's arguments we hear late, and with none.
  bool InCondition = !Args || PP.isParsingIfOrElifDirective();
  if (InCondition) {
    reportError(PP.getDiagnostics(), Call,
                "a hash has a type, so it cannot stand in #if");
  } else if (std::optional<StringRef> Text =
                 Literals.read(expand(*Args), Call)) {
    Name N(Algo, *Text);
    Names.record(N, Call);
    return makeFoldedNumber(PP, N);
  }

  // Preprocessed output may be on its way down a pipe, and must not compile.
  if (PP.isPreprocessedOutput() && !InCondition) {
    Token Undeclared;
    Undeclared.startToken();
    Undeclared.setKind(tok::identifier);
    Undeclared.setIdentifierInfo(PP.getIdentifierInfo("consthash_bad_name"));
    Undeclared.setLocation(Call);
    return Undeclared;
  }

  // The compile has failed. Small numbers that differ from each other set off
  // no further error as a case label or an array bound.
  return makeFoldedNumber(PP, Name(Algo, "", ++BadUses));
}

void MacroSwap::allowPair(const MacroArgs &Args, SourceLocation Call) {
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

void MacroSwap::finish() {
  for (auto &[Macro, Before] : std::exchange(Swapped, decltype(Swapped)()))
    *Macro = *Before.Original;
  Names.finish(PP.getDiagnostics());
}

} // namespace consthash

#include "checks/RuntimeLiteralCheck.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace consthash {

/// The bytes that the call hashes, which may be fewer than the literal's or
/// take in its NUL. None if only run time can tell, so that no macro would do.
static std::optional<std::string> hashedBytes(const RuntimeCall &Runtime,
                                              const StringLiteral &Literal,
                                              const ASTContext &Context) {
  std::string Bytes = Literal.getBytes().str() + '\0';
  if (Runtime.Takes == RuntimeCall::Form::String)
    return Bytes.substr(0, Bytes.find('\0'));

  const Expr *Size = Runtime.Call->getArg(1);
  Expr::EvalResult Result;
  if (Size->isValueDependent() || !Size->EvaluateAsInt(Result, Context) ||
      Result.Val.getInt().ugt(Bytes.size()))
    return std::nullopt;
  return Bytes.substr(0, Result.Val.getInt().getZExtValue());
}

static std::string spellLiteral(StringRef Bytes) {
  std::string Spelling = "\"";
  llvm::raw_string_ostream Stream(Spelling);
  for (char Byte : Bytes) {
    // Two question marks could start a trigraph.
    if (Byte == '?' && Stream.str().back() == '?')
      Stream << '\\';
    Stream.write_escaped(StringRef(&Byte, 1));
  }
  return Stream.str() + '"';
}

void RuntimeLiteralCheck::check(const CallExpr &Call) {
  std::optional<RuntimeCall> Runtime = RuntimeCall::match(Call);
  if (!Runtime || Runtime->Takes == RuntimeCall::Form::Append)
    return;
  const auto *Literal =
      dyn_cast<StringLiteral>(Call.getArg(0)->IgnoreParenCasts());
  if (!Literal || Literal->getCharByteWidth() != 1)
    return;
  std::optional<std::string> Bytes = hashedBytes(*Runtime, *Literal, Context);
  if (!Bytes)
    return;

  const SourceManager &Sources = Context.getSourceManager();
  auto InFile = [&](const Expr &E) {
    return Lexer::makeFileCharRange(
        CharSourceRange::getTokenRange(E.getSourceRange()), Sources,
        Context.getLangOpts());
  };

  // A macro's body serves its other uses too, so it gets no fix.
  std::string Macro = macroFor(Runtime->Algo);
  FixItHint Fix;
  if (Sources.getTopMacroCallerLoc(Call.getBeginLoc()).isFileID() &&
      InFile(Call).isValid() && InFile(*Literal).isValid()) {
    std::string Argument = *Bytes == Literal->getBytes()
                               ? Lexer::getSourceText(InFile(*Literal), Sources,
                                                      Context.getLangOpts())
                                     .str()
                               : spellLiteral(*Bytes);
    Fix = FixItHint::CreateReplacement(InFile(Call),
                                       Macro + "(" + Argument + ")");
  }
  warn(Call.getBeginLoc(),
       Runtime->describe() +
           " on a string literal keeps the text in the binary and escapes the "
           "collision check; use " +
           Macro,
       Fix);
}

} // namespace consthash

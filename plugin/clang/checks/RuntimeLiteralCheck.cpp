// Finds a run-time function called on a string literal.

#include "adopt/Adopter.h"
#include "checks/Check.h"
#include "checks/RuntimeCall.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace consthash {

/// The arguments from which \p E makes a standard string or view, if it does.
static std::optional<ArrayRef<const Expr *>> wrappedArguments(const Expr &E) {
  const CXXRecordDecl *Class = E.getType()->getAsCXXRecordDecl();
  if (!Class || !Class->isInStdNamespace() || !Class->getIdentifier() ||
      (Class->getName() != "basic_string" &&
       Class->getName() != "basic_string_view"))
    return std::nullopt;
  if (const auto *Suffixed = dyn_cast<UserDefinedLiteral>(&E))
    return ArrayRef<const Expr *>(Suffixed->getArgs(), Suffixed->getNumArgs());
  if (const auto *Made = dyn_cast<CXXConstructExpr>(&E))
    return ArrayRef<const Expr *>(Made->getArgs(), Made->getNumArgs());
  return std::nullopt;
}

/// The text that a call is given, and its size if that is given too.
static std::pair<const Expr *, const Expr *>
textAndSize(const RuntimeCall &Runtime) {
  const Expr *Text = Runtime.Call->getArg(0)->IgnoreParenCasts();
  if (Runtime.Takes == RuntimeCall::Form::Bytes)
    return {Text, Runtime.Call->getArg(1)};

  auto Wrapped = wrappedArguments(*Text->IgnoreImplicit());
  if (!Wrapped || Wrapped->empty())
    return {Text, nullptr};
  const Expr *Size = Wrapped->size() > 1 ? (*Wrapped)[1] : nullptr;
  return {Wrapped->front()->IgnoreParenCasts(),
          isa_and_nonnull<CXXDefaultArgExpr>(Size) ? nullptr : Size};
}

/// The bytes that the call hashes, which may be fewer than the literal's or
/// take in its NUL. None if only run time can tell, so that no macro would do.
static std::optional<std::string> hashedBytes(const StringLiteral &Literal,
                                              const Expr *Size,
                                              const ASTContext &Context) {
  std::string Bytes = Literal.getBytes().str() + '\0';
  if (!Size)
    return Bytes.substr(0, Bytes.find('\0'));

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

/// None where one replacement might not suit every use of a macro, or every
/// configuration.
static FixItHint fix(const CallExpr &Call, const StringLiteral &Literal,
                     const Expr *Size, StringRef Bytes, StringRef Macro,
                     const ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  auto InFile = [&](const Expr &E) {
    return Lexer::makeFileCharRange(
        CharSourceRange::getTokenRange(E.getSourceRange()), Sources,
        Context.getLangOpts());
  };
  auto Written = [&](const Expr &E) {
    return Lexer::getSourceText(InFile(E), Sources, Context.getLangOpts());
  };
  auto IsFromMacro = [&](SourceLocation Where) {
    return Sources.getTopMacroCallerLoc(Where).isMacroID();
  };

  bool MayHoldDirective = Written(Call).split('\n').second.contains('#');
  if (IsFromMacro(Call.getBeginLoc()) || Written(Call).empty() ||
      Written(Literal).empty() || MayHoldDirective)
    return {};
  bool IsWhole = Bytes == Literal.getBytes();
  if ((Size || !IsWhole) &&
      (std::any_of(Literal.tokloc_begin(), Literal.tokloc_end(), IsFromMacro) ||
       (Size && IsFromMacro(Size->getBeginLoc()))))
    return {};
  // With a size there is no macro here, so more than a quote is a suffix.
  bool HasSuffix = Size && Written(Literal).back() != '"';
  std::string Argument =
      IsWhole && !HasSuffix ? Written(Literal).str() : spellLiteral(Bytes);
  return FixItHint::CreateReplacement(InFile(Call),
                                      (Macro + "(" + Argument + ")").str());
}

static void checkCall(const CallExpr &Call, CheckContext &Context) {
  std::optional<RuntimeCall> Runtime = RuntimeCall::match(Call);
  if (!Runtime || Runtime->Takes == RuntimeCall::Form::Append ||
      (Context.Adoption &&
       Context.Adoption->isAdopted(*Call.getDirectCallee())))
    return;
  auto [Text, Size] = textAndSize(*Runtime);
  const auto *Literal = dyn_cast<StringLiteral>(Text);
  if (!Literal || Literal->getCharByteWidth() != 1)
    return;
  std::optional<std::string> Bytes = hashedBytes(*Literal, Size, Context.AST);
  if (!Bytes)
    return;

  std::string Macro = Context.macroFor(*Runtime->Algo);
  Context.warn(
      Call.getBeginLoc(),
      Runtime->describe() +
          " on a string literal keeps the text in the binary and escapes the "
          "collision check; use " +
          Macro,
      fix(Call, *Literal, Size, *Bytes, Macro, Context.AST));
}

namespace {
struct RuntimeLiteralCheck : Check {
  void check(const Stmt &S, CheckContext &Context) const override {
    if (const auto *Call = dyn_cast<CallExpr>(&S))
      checkCall(*Call, Context);
  }

  /// The template shows every literal, and a fix must suit all its instances.
  bool visitsInstances() const override { return false; }
};
} // namespace

static CheckRegistry::Add<RuntimeLiteralCheck>
    Entry("runtime-literal", "a run-time function on a string literal");

} // namespace consthash

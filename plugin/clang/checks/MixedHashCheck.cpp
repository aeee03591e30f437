#include "checks/MixedHashCheck.h"
#include "Diagnostics.h"
#include "FoldedNumber.h"

using namespace clang;

namespace consthash {

/// The expression whose value \p D always has.
static const Expr *fixedValue(const ValueDecl &D) {
  if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(&D))
    return Enumerator->getInitExpr();
  const auto *Variable = dyn_cast<VarDecl>(&D);
  if (!Variable || isa<ParmVarDecl>(Variable))
    return nullptr;
  QualType Type = Variable->getType().getNonReferenceType();
  return Type.isConstQualified() && !Type.isVolatileQualified()
             ? Variable->getAnyInitializer()
             : nullptr;
}

/// Looks through parentheses, casts, braces and constants.
static const Expr &origin(const Expr &Start) {
  const Expr *Current = Start.IgnoreParenCasts();
  // A constant can be initialised with itself.
  llvm::SmallPtrSet<const Expr *, 4> Seen;
  while (true) {
    const Expr *Next = nullptr;
    if (const auto *Reference = dyn_cast<DeclRefExpr>(Current))
      Next = fixedValue(*Reference->getDecl());
    else if (const auto *Member = dyn_cast<MemberExpr>(Current))
      Next = fixedValue(*Member->getMemberDecl());
    else if (const auto *Braces = dyn_cast<InitListExpr>(Current))
      Next = Braces->getNumInits() == 1 ? Braces->getInit(0) : nullptr;
    if (!Next || !Seen.insert(Next).second)
      return *Current;
    Current = Next->IgnoreParenCasts();
  }
}

void MixedHashCheck::compare(const RuntimeCall &Runtime, const Expr &Constant,
                             SourceLocation Where) {
  const auto *Literal = dyn_cast<IntegerLiteral>(&origin(Constant));
  std::optional<Name> N = Literal
                              ? nameOfFoldedNumber(Context.getSourceManager(),
                                                   Literal->getLocation())
                              : std::nullopt;
  if (!N)
    return;
  // An append may have started from a prefix that was hashed in another way.
  bool CanMatch = Runtime.Takes == RuntimeCall::Form::Append
                      ? Runtime.Algo->ValueSpace == &N->space()
                      : Runtime.Algo->Hash(N->Text) == N->Value;
  if (CanMatch)
    return;

  std::string Quoted = quoteText(N->Text);
  bool Shown = warn(
      Where, Runtime.describe() + " never gives " + macroFor(*N->Algo) + "(" +
                 Quoted + ") for that name; use " + macroFor(*Runtime.Algo));
  if (Shown && Literal != Constant.IgnoreParenCasts())
    reportNote(Context.getDiagnostics(),
               Context.getSourceManager().getFileLoc(Literal->getLocation()),
               Quoted + " is hashed here");
}

void MixedHashCheck::check(const BinaryOperator &Comparison) {
  const Expr &Left = *Comparison.getLHS(), &Right = *Comparison.getRHS();
  if (std::optional<RuntimeCall> Runtime = RuntimeCall::match(origin(Left)))
    compare(*Runtime, Right, Comparison.getOperatorLoc());
  else if ((Runtime = RuntimeCall::match(origin(Right))))
    compare(*Runtime, Left, Comparison.getOperatorLoc());
}

void MixedHashCheck::check(const SwitchStmt &Switch) {
  const VarDecl *Variable = Switch.getConditionVariable();
  const Expr *Condition = Variable ? Variable->getInit() : Switch.getCond();
  std::optional<RuntimeCall> Runtime =
      Condition ? RuntimeCall::match(origin(*Condition)) : std::nullopt;
  if (!Runtime)
    return;

  // Clang lists them last first.
  SmallVector<const CaseStmt *> Cases;
  for (const SwitchCase *Label = Switch.getSwitchCaseList(); Label;
       Label = Label->getNextSwitchCase())
    if (const auto *Case = dyn_cast<CaseStmt>(Label))
      Cases.push_back(Case);
  for (const CaseStmt *Case : llvm::reverse(Cases))
    compare(*Runtime, *Case->getLHS(), Case->getCaseLoc());
}

} // namespace consthash

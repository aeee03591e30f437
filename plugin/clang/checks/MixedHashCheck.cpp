// Finds a HASH constant set against a run-time function that could never give
// that value for that name.

#include "Diagnostics.h"
#include "FoldedNumber.h"
#include "checks/Check.h"
#include "checks/RuntimeCall.h"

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

static void compare(const RuntimeCall &Runtime, const Expr &Constant,
                    SourceLocation Where, CheckContext &Context) {
  const auto *Literal = dyn_cast<IntegerLiteral>(&origin(Constant));
  std::optional<Name> N =
      Literal ? nameOfFoldedNumber(Context.AST.getSourceManager(),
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
  bool Shown = Context.warn(Where, Runtime.describe() + " never gives " +
                                       Context.macroFor(*N->Algo) + "(" +
                                       Quoted + ") for that name; use " +
                                       Context.macroFor(*Runtime.Algo));
  if (Shown && Literal != Constant.IgnoreParenCasts())
    reportNote(
        Context.AST.getDiagnostics(),
        Context.AST.getSourceManager().getFileLoc(Literal->getLocation()),
        Quoted + " is hashed here");
}

static void checkComparison(const BinaryOperator &Comparison,
                            CheckContext &Context) {
  const Expr &Left = *Comparison.getLHS(), &Right = *Comparison.getRHS();
  if (std::optional<RuntimeCall> Runtime = RuntimeCall::match(origin(Left)))
    compare(*Runtime, Right, Comparison.getOperatorLoc(), Context);
  else if ((Runtime = RuntimeCall::match(origin(Right))))
    compare(*Runtime, Left, Comparison.getOperatorLoc(), Context);
}

static void checkSwitch(const SwitchStmt &Switch, CheckContext &Context) {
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
    compare(*Runtime, *Case->getLHS(), Case->getCaseLoc(), Context);
}

namespace {
struct MixedHashCheck : Check {
  void check(const Stmt &S, CheckContext &Context) const override {
    if (const auto *Switch = dyn_cast<SwitchStmt>(&S))
      checkSwitch(*Switch, Context);
    else if (const auto *Operator = dyn_cast<BinaryOperator>(&S);
             Operator && Operator->isEqualityOp())
      checkComparison(*Operator, Context);
  }
};
} // namespace

static CheckRegistry::Add<MixedHashCheck>
    Entry("mixed-hash", "a constant compared with another algorithm's value");

} // namespace consthash

// Finds a HASH constant set against a run-time function that could never give
// that value for that name, or against a hash of the other width.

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

static bool isToUnderlying(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  return Callee && Callee->getIdentifier() && Call.getNumArgs() == 1 &&
         Callee->getName() == "to_underlying" && Callee->isInStdNamespace();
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
    else if (const auto *Call = dyn_cast<CallExpr>(Current))
      Next = isToUnderlying(*Call) ? Call->getArg(0) : nullptr;
    if (!Next || !Seen.insert(Next).second)
      return *Current;
    Current = Next->IgnoreParenCasts();
  }
}

namespace {
/// What a constant is set against.
struct Operand {
  std::string Description;
  /// The algorithm that made it, or for a type the plain one of its width.
  const Algorithm *Algo;
  /// How much of the algorithm is known.
  enum { Width, ValueSpace, Whole } Known;

  bool acceptsAny(unsigned Bits) const {
    return Known == Width && Algo->ValueSpace->Bits == Bits;
  }
  bool canEqual(const Name &N) const {
    if (Known == Width)
      return acceptsAny(N.space().Bits);
    return Known == ValueSpace ? Algo->ValueSpace == &N.space()
                               : Algo->Hash(N.Text) == N.Value;
  }
};
} // namespace

/// That of consthash_t or consthash64_t, if \p Type is one of them behind the
/// user's own typedefs and enumerations.
static const Algorithm *algorithmOfType(QualType Type) {
  if (const auto *Alias = Type->getAs<TypedefType>()) {
    for (const Algorithm &Algo : allAlgorithms())
      if (Alias->getDecl()->getName().str() ==
          (Algo.FunctionPrefix + "_t").str())
        return &Algo;
    return algorithmOfType(Alias->desugar());
  }
  const auto *Enum = dyn_cast_or_null<EnumDecl>(Type->getAsTagDecl());
  return Enum && Enum->isFixed() ? algorithmOfType(Enum->getIntegerType())
                                 : nullptr;
}

static std::optional<Operand> analyse(const Expr &E) {
  const Expr &Source = origin(E);
  if (std::optional<RuntimeCall> Runtime = RuntimeCall::match(Source))
    // An append may have started from a prefix that was hashed in another way.
    return Operand{Runtime->describe(), Runtime->Algo,
                   Runtime->Takes == RuntimeCall::Form::Append
                       ? Operand::ValueSpace
                       : Operand::Whole};
  // Arithmetic on a hash keeps its type, but is no hash.
  if (isa<IntegerLiteral, BinaryOperator>(Source))
    return std::nullopt;

  // A variable may have changed since, but hardly to a hash of another width.
  const auto *Reference = dyn_cast<DeclRefExpr>(&Source);
  const auto *Variable =
      Reference ? dyn_cast<VarDecl>(Reference->getDecl()) : nullptr;
  const Expr *First = Variable && !isa<ParmVarDecl>(Variable)
                          ? Variable->getAnyInitializer()
                          : nullptr;
  if (std::optional<RuntimeCall> Runtime =
          First ? RuntimeCall::match(origin(*First)) : std::nullopt)
    return Operand{Runtime->describe(), Runtime->Algo, Operand::Width};

  // A cast says that the user has thought about the width.
  QualType Type = E.IgnoreParenImpCasts()->getType();
  if (const Algorithm *Algo = algorithmOfType(Type))
    return Operand{"a value of type '" +
                       Type.getUnqualifiedType().getAsString() + "'",
                   Algo, Operand::Width};
  return std::nullopt;
}

/// Where only the width is known, a path should stay a path.
static const Algorithm &advise(const Operand &Value, const Name &N) {
  if (Value.Known == Operand::Width)
    for (const Algorithm &Algo : allAlgorithms())
      if (Algo.ValueSpace == Value.Algo->ValueSpace &&
          Algo.isPath() == (N.Algo->isPath() || Value.Algo->isPath()))
        return Algo;
  return *Value.Algo;
}

static void compare(const Expr &Variable, const Expr &Constant,
                    SourceLocation Where, CheckContext &Context) {
  const SourceManager &Sources = Context.AST.getSourceManager();
  const auto *Literal = dyn_cast<IntegerLiteral>(&origin(Constant));
  std::optional<Operand> Value = Literal ? analyse(Variable) : std::nullopt;
  // The name comes last, since it may have to be read from a precompiled file.
  if (!Value || Value->acceptsAny(Literal->getValue().getBitWidth()))
    return;
  std::optional<Name> N = nameOfFoldedNumber(Sources, Literal->getLocation());
  if (!N || Value->canEqual(*N))
    return;

  std::string Quoted = quoteText(N->Text);
  bool Shown = Context.warn(Where, Value->Description + " never gives " +
                                       Context.macroFor(*N->Algo) + "(" +
                                       Quoted + ") for that name; use " +
                                       Context.macroFor(advise(*Value, *N)));
  if (Shown && Literal != Constant.IgnoreParenCasts())
    reportNote(Context.AST.getDiagnostics(),
               Sources.getFileLoc(Literal->getLocation()),
               Quoted + " is hashed here");
}

static void checkComparison(const BinaryOperator &Comparison,
                            CheckContext &Context) {
  const Expr &Left = *Comparison.getLHS(), &Right = *Comparison.getRHS();
  compare(Left, Right, Comparison.getOperatorLoc(), Context);
  compare(Right, Left, Comparison.getOperatorLoc(), Context);
}

static void checkSwitch(const SwitchStmt &Switch, CheckContext &Context) {
  const VarDecl *Variable = Switch.getConditionVariable();
  const Expr *Condition = Variable ? Variable->getInit() : Switch.getCond();
  if (!Condition)
    return;

  // Clang lists them last first.
  SmallVector<const CaseStmt *> Cases;
  for (const SwitchCase *Label = Switch.getSwitchCaseList(); Label;
       Label = Label->getNextSwitchCase())
    if (const auto *Case = dyn_cast<CaseStmt>(Label))
      Cases.push_back(Case);
  for (const CaseStmt *Case : llvm::reverse(Cases))
    compare(*Condition, *Case->getLHS(), Case->getCaseLoc(), Context);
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

#include "adopt/Evaluator.h"
#include "adopt/CallText.h"
#include "adopt/ValueMember.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/DiagnosticAST.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace consthash {

bool Evaluation::canFold() const {
  if (!IsPure || failed())
    return false;
  if (!AsOrdinaryCode.hasValue())
    return true;
  llvm::FoldingSetNodeID First, Second;
  AsConstant.Profile(First);
  AsOrdinaryCode.Profile(Second);
  return First == Second;
}

static Evaluation failure(std::string Obstacle) {
  Evaluation Failed;
  Failed.Obstacle = std::move(Obstacle);
  return Failed;
}

/// Clang's own words, for the last thing that it met before it gave up.
static std::string describe(ArrayRef<PartialDiagnosticAt> Notes,
                            const ASTContext &Context) {
  SmallString<128> Words;
  if (!Notes.empty())
    Notes.front().second.EmitToString(Context.getDiagnostics(), Words);
  return Words.empty() ? "it is not a constant expression" : Words.str().str();
}

/// The evaluator takes a value, with an end for the lives of its temporaries.
static const Expr *asFullExpression(const Expr &Call, ASTContext &Context) {
  auto *Whole = const_cast<Expr *>(&Call);
  if (Whole->isGLValue())
    Whole = ImplicitCastExpr::Create(
        Context, Whole->getType().getUnqualifiedType(), CK_LValueToRValue,
        Whole, nullptr, VK_PRValue, FPOptionsOverride());
  return ExprWithCleanups::Create(Context, Whole, true, {});
}

Evaluation Evaluator::evaluate(const Expr &Call, const APValue *AsConstant) {
  ASTContext &Context = Semantics.getASTContext();
  auto *Callee = const_cast<FunctionDecl *>(calleeOf(Call));
  if (!Context.getLangOpts().CPlusPlus)
    return failure("C has no constexpr functions");
  if (!Callee->isConstexpr())
    return failure("'" + Callee->getNameAsString() + "' is not constexpr");
  if (!Callee->isDefined() && Callee->isImplicitlyInstantiable())
    Semantics.InstantiateFunctionDefinition(Call.getExprLoc(), Callee,
                                            /*Recursive=*/true);

  Evaluation Result;
  const Expr *Whole = asFullExpression(Call, Context);
  SmallVector<PartialDiagnosticAt, 0> Notes;
  if (AsConstant) {
    Result.AsConstant = *AsConstant;
  } else {
    Expr::EvalResult Constant;
    Constant.Diag = &Notes;
    if (Whole->EvaluateAsConstantExpr(Constant, Context))
      Result.AsConstant = std::move(Constant.Val);
  }

  RunTimeBranches::Kind Branch = Branches.of(Call);
  Result.IsRepeatable = Branch != RunTimeBranches::ByPlace;
  Result.IsPure = !Result.failed() && Branch == RunTimeBranches::None;
  if (!Result.failed() && Branch != RunTimeBranches::Followable)
    return Result;

  // This way also goes on past a signed overflow, as the program would.
  Expr::EvalResult Ordinary;
  bool HasValue = Whole->EvaluateAsRValue(Ordinary, Context);
  if (!HasValue && Result.failed())
    return failure(describe(Notes, Context));
  if (!HasValue)
    return Result;
  Result.IsPure = !Result.failed() && !Ordinary.HasSideEffects &&
                  !Ordinary.HasUndefinedBehavior;
  (Result.failed() ? Result.AsConstant : Result.AsOrdinaryCode) =
      std::move(Ordinary.Val);
  return Result;
}

/// Adds each part of \p Object that is of the class \p Wanted.
static void
findParts(const APValue &Object, const CXXRecordDecl &Class,
          const DeclContext &Wanted,
          SmallVectorImpl<std::pair<const APValue *, QualType>> &Parts,
          QualType T) {
  if (Wanted.Equals(&Class))
    return Parts.push_back({&Object, T});
  unsigned Index = 0;
  for (const CXXBaseSpecifier &Base : Class.bases())
    if (Object.isStruct() && !Base.isVirtual())
      findParts(Object.getStructBase(Index++),
                *Base.getType()->getAsCXXRecordDecl(), Wanted, Parts,
                Base.getType());
}

/// The field that \p Member is, or that it does nothing but return. Such a
/// method is quickly run, and need not even be constexpr.
static const FieldDecl *fieldBehind(const ValueDecl &Member) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Member);
  if (!Method)
    return cast<FieldDecl>(&Member);
  const auto *Body = dyn_cast_or_null<CompoundStmt>(Method->getBody());
  const auto *Return = Body && Body->size() == 1 && !Method->isVirtual()
                           ? dyn_cast<ReturnStmt>(Body->body_front())
                           : nullptr;
  const auto *Access =
      Return && Return->getRetValue()
          ? dyn_cast<MemberExpr>(Return->getRetValue()->IgnoreParenImpCasts())
          : nullptr;
  return Access && isa<CXXThisExpr>(Access->getBase()->IgnoreParenImpCasts()) &&
                 Member.getASTContext().hasSameUnqualifiedType(
                     Access->getType(), typeGivenBy(Member))
             ? dyn_cast<FieldDecl>(Access->getMemberDecl())
             : nullptr;
}

static const Expr *callOn(const APValue &Object, QualType T,
                          const CXXMethodDecl &Method) {
  ASTContext &Context = Method.getASTContext();
  Expr *Value = ConstantExpr::Create(
      Context, new (Context) ImplicitValueInitExpr(T), Object);
  Expr *Callee = MemberExpr::CreateImplicit(
      Context, new (Context) MaterializeTemporaryExpr(T, Value, false),
      /*IsArrow=*/false, const_cast<CXXMethodDecl *>(&Method),
      Context.BoundMemberTy, VK_PRValue, OK_Ordinary);
  return CXXMemberCallExpr::Create(
      Context, Callee, {}, Method.getCallResultType(),
      Expr::getValueKindForType(Method.getReturnType()), Method.getLocation(),
      FPOptionsOverride());
}

Evaluation Evaluator::read(const APValue &Object, QualType ObjectType,
                           const ValueDecl &Member) {
  const FieldDecl *Field = fieldBehind(Member);
  SmallVector<std::pair<const APValue *, QualType>, 1> Parts;
  findParts(Object, *ObjectType->getAsCXXRecordDecl(),
            *(Field ? *Field : Member).getDeclContext(), Parts, ObjectType);
  if (Parts.size() != 1)
    return failure("its value is in a base class that is virtual or repeated");
  auto [Part, PartType] = Parts.front();
  if (!Field)
    return evaluate(*callOn(*Part, PartType, cast<CXXMethodDecl>(Member)));

  Evaluation Result = failure("it does not set the member with its value");
  if (Part->isStruct())
    Result.AsConstant = Part->getStructField(Field->getFieldIndex());
  else if (Part->isUnion() && Part->getUnionField() == Field)
    Result.AsConstant = Part->getUnionValue();
  Result.IsPure = !Field->getType().isVolatileQualified();
  return Result;
}

Evaluation Evaluator::read(const Evaluation &Object, QualType ObjectType,
                           const ValueDecl &Member) {
  if (Object.failed())
    return Object;
  Evaluation Result = read(Object.AsConstant, ObjectType, Member);
  if (Object.AsOrdinaryCode.hasValue()) {
    Evaluation Ordinary = read(Object.AsOrdinaryCode, ObjectType, Member);
    Result.AsOrdinaryCode = Ordinary.result(/*IsConstant=*/false);
    Result.IsPure &= Ordinary.IsPure;
  }
  Result.IsPure &= Object.IsPure;
  Result.IsRepeatable = Object.IsRepeatable;
  return Result;
}

} // namespace consthash

#include "adopt/Sites.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Sema/Initialization.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace consthash {

Name AdoptedCall::name(bool IsConstant) const {
  assert(hasValue());
  const llvm::APSInt &Number = Value->result(IsConstant).getInt();
  return Name::adopted(
      *Member->Own, Text,
      Number.extOrTrunc(Member->Own->ValueSpace->Bits).getZExtValue());
}

/// Null if \p E does more than pass an object on.
static const Expr *passedOn(const Expr &E) {
  if (const auto *Parentheses = dyn_cast<ParenExpr>(&E))
    return Parentheses->getSubExpr();
  if (const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(&E))
    return Temporary->getSubExpr();
  if (const auto *Whole = dyn_cast<FullExpr>(&E))
    return Whole->getSubExpr();
  if (const auto *Copy = dyn_cast<CXXConstructExpr>(&E))
    return Copy->getNumArgs() == 1 && Copy->getConstructor()->isTrivial()
               ? Copy->getArg(0)
               : nullptr;
  const auto *Cast = dyn_cast<CastExpr>(&E);
  return Cast && llvm::is_contained(
                     std::array{CK_NoOp, CK_ConstructorConversion,
                                CK_DerivedToBase, CK_UncheckedDerivedToBase},
                     Cast->getCastKind())
             ? Cast->getSubExpr()
             : nullptr;
}

const Expr &objectIn(const Expr &E, APValue &AsConstant) {
  const Expr *Inner = passedOn(E);
  if (!Inner)
    return E;
  const Expr &Object = objectIn(*Inner, AsConstant);
  if (const auto *Constant = dyn_cast<ConstantExpr>(&E);
      Constant && calleeOf(Object) && Constant->hasAPValueResult() &&
      Constant->isPRValue() && Constant->getType() == Object.getType())
    AsConstant = Constant->getAPValueResult();
  return Object;
}

Sites::Shared Sites::resultOf(const AdoptedCall &Site,
                              const APValue *AsConstant) {
  if (Shared Known = Evaluated.lookup(Site.Key))
    return Known;
  // The evaluator would give up at a discarded part, so a 0 stands in for each.
  const ASTContext &Context = Semantics.getASTContext();
  SmallVector<Stmt *, 0> Parts;
  for (Stmt **Slot : Site.Discarded)
    Parts.push_back(std::exchange(
        *Slot, new (Context) ImplicitValueInitExpr(Context.IntTy)));
  auto Result =
      std::make_shared<Evaluation>(Compiler.evaluate(*Site.Call, AsConstant));
  for (auto [Slot, Part] : llvm::zip(Site.Discarded, Parts))
    *Slot = Part;
  if (!Result->failed() && Result->IsRepeatable)
    Evaluated[Site.Key] = Result;
  return Result;
}

Sites::Shared Sites::memberOf(const AdoptedCall &Site,
                              const ValueDecl &Member) {
  auto Address = reinterpret_cast<uintptr_t>(&Member);
  SmallString<160> Key = {
      Site.Key, {reinterpret_cast<const char *>(&Address), sizeof Address}};
  if (Shared Known = Evaluated.lookup(Key))
    return Known;
  auto Result = std::make_shared<Evaluation>(
      Compiler.read(*Site.Result, Site.Call->getType(), Member));
  if (!Result->failed() && Result->IsRepeatable)
    Evaluated[Key] = Result;
  return Result;
}

std::optional<AdoptedCall> Sites::read(const Expr &E,
                                       const APValue *AsConstant) {
  const FunctionDecl *Callee = calleeOf(E);
  std::optional<unsigned> Function =
      Callee ? Adopted.find(*Callee) : std::nullopt;
  // An instance of the template will show what a dependent call is.
  if (!Function || E.isInstantiationDependent() || E.containsErrors() ||
      Callee->isInvalidDecl() ||
      (E.getType()->isRecordType() && E.getType()->isIncompleteType()))
    return std::nullopt;

  AdoptedCall Found = {{E, Adopted}, &E, *Function};
  if (Found.Is == CallText::None)
    return std::nullopt;
  if (!Found.isSite())
    return Found;

  QualType Result = E.getType().getCanonicalType().getUnqualifiedType();
  Found.Member =
      &ValueMembers
           .try_emplace(Result.getTypePtr(), Result, Callee->getASTContext())
           .first->second;
  if (!Found.Member->Own)
    return Found;
  Found.Value = Found.Result = resultOf(Found, AsConstant);
  if (Found.Member->Member)
    Found.Value = memberOf(Found, *Found.Member->Member);
  return Found;
}

Sites::Shared Sites::readAround(const Expr &E) {
  const Expr *Access = nullptr;
  if (const auto *Call = dyn_cast<CXXMemberCallExpr>(&E))
    Access = Call->getNumArgs() == 0 ? Call->getCallee() : nullptr;
  else if (const auto *Load = dyn_cast<ImplicitCastExpr>(&E))
    Access =
        Load->getCastKind() == CK_LValueToRValue ? Load->getSubExpr() : nullptr;
  const auto *Member =
      Access ? dyn_cast<MemberExpr>(Access->IgnoreParens()) : nullptr;
  if (!Member || Member->isArrow() ||
      !isa<FieldDecl, CXXMethodDecl>(Member->getMemberDecl()) ||
      E.isInstantiationDependent())
    return nullptr;

  APValue AsConstant;
  const Expr &Object = objectIn(*Member->getBase(), AsConstant);
  std::optional<AdoptedCall> Site =
      read(Object, AsConstant.hasValue() ? &AsConstant : nullptr);
  return Site && Site->Result && !Site->HasEffect && Object.isPRValue()
             ? memberOf(*Site, *Member->getMemberDecl())
             : nullptr;
}

Expr *Sites::convert(const TemplateArgument &Literal,
                     const TemplateArgument &Object) {
  if (Literal.getKind() != TemplateArgument::Expression ||
      Object.getKind() != TemplateArgument::Declaration ||
      !isa<StringLiteral>(Literal.getAsExpr()->IgnoreParens()))
    return nullptr;
  QualType T = Object.getAsDecl()->getType().getUnqualifiedType();
  if (!T->isRecordType() || !Adopted.hasConstructorOf(*T->getAsCXXRecordDecl()))
    return nullptr;
  return Semantics
      .PerformCopyInitialization(InitializedEntity::InitializeTemporary(T), {},
                                 Literal.getAsExpr())
      .get();
}

} // namespace consthash

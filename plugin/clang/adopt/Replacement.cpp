// Clang 14 asserts, in its header, that a field's initialiser is set only once.
#ifndef NDEBUG
#define NDEBUG
#endif

#include "adopt/Replacement.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace consthash {
namespace {

/// Each function gives null where it meets what cannot be spelled.
struct Speller {
  Expr *spell(const APValue &Value, QualType T);
  Expr *integer(const llvm::APSInt &Value, QualType T);
  Expr *object(const APValue &Value, QualType T);
  Expr *array(const APValue &Value, QualType T);
  InitListExpr *list(ArrayRef<Expr *> Elements, QualType T);

  ASTContext &Context;
  SourceLocation Where;
};

} // namespace

Expr *Speller::integer(const llvm::APSInt &Value, QualType T) {
  if (T->isBooleanType())
    return new (Context) CXXBoolLiteralExpr(Value.getBoolValue(), T, Where);
  if (const auto *Enumeration = T->getAs<EnumType>())
    return ImplicitCastExpr::Create(
        Context, T, CK_IntegralCast,
        integer(Value, Enumeration->getDecl()->getIntegerType()), nullptr,
        VK_PRValue, FPOptionsOverride());
  return IntegerLiteral::Create(
      Context, Value.extOrTrunc(Context.getIntWidth(T)), T, Where);
}

InitListExpr *Speller::list(ArrayRef<Expr *> Elements, QualType T) {
  if (llvm::is_contained(Elements, nullptr))
    return nullptr;
  auto *List = new (Context) InitListExpr(Context, Where, Elements, Where);
  List->setType(T);
  return List;
}

Expr *Speller::object(const APValue &Value, QualType T) {
  const CXXRecordDecl *Class = T->getAsCXXRecordDecl();
  // Only a constructor sets the pointer to a table of virtual functions.
  if (Class->isDynamicClass())
    return nullptr;

  if (Value.isUnion()) {
    auto *Active = const_cast<FieldDecl *>(Value.getUnionField());
    InitListExpr *List =
        Active ? list(spell(Value.getUnionValue(), Active->getType()), T)
               : nullptr;
    if (List)
      List->setInitializedFieldInUnion(Active);
    return List;
  }

  SmallVector<Expr *> Elements;
  for (const CXXBaseSpecifier &Base : Class->bases())
    Elements.push_back(
        spell(Value.getStructBase(Elements.size()), Base.getType()));
  for (const FieldDecl *Field : Class->fields())
    if (!Field->isBitField() || Field->getIdentifier())
      Elements.push_back(spell(Value.getStructField(Field->getFieldIndex()),
                               Field->getType()));
  return list(Elements, T);
}

Expr *Speller::array(const APValue &Value, QualType T) {
  QualType Element = Context.getAsArrayType(T)->getElementType();
  SmallVector<Expr *> Elements;
  for (unsigned I = 0; I != Value.getArrayInitializedElts(); ++I)
    Elements.push_back(spell(Value.getArrayInitializedElt(I), Element));
  InitListExpr *List = list(Elements, T);
  if (!List || !Value.hasArrayFiller())
    return List;
  Expr *Filler = spell(Value.getArrayFiller(), Element);
  if (!Filler)
    return nullptr;
  List->setArrayFiller(Filler);
  return List;
}

Expr *Speller::spell(const APValue &Value, QualType T) {
  T = T.getUnqualifiedType();
  if (Value.isInt() && T->isIntegralOrEnumerationType())
    return integer(Value.getInt(), T);
  if (Value.isFloat() && T->isRealFloatingType())
    return FloatingLiteral::Create(Context, Value.getFloat(), true, T, Where);
  if (Value.isLValue() && Value.isNullPointer() && T->isPointerType())
    return new (Context) ImplicitValueInitExpr(T);
  if ((Value.isStruct() || Value.isUnion()) && T->isRecordType())
    return object(Value, T);
  return Value.isArray() && T->isArrayType() ? array(Value, T) : nullptr;
}

Expr *makeFolded(Expr &Call, const APValue &Result, ASTContext &Context) {
  QualType T = Call.getType();
  Speller Spell = {Context, Call.getBeginLoc()};
  Expr *Spelled = Call.isPRValue() ? Spell.spell(Result, T) : nullptr;
  if (!Spelled)
    return nullptr;
  auto *Finished = new (Context)
      OpaqueValueExpr(Spell.Where, T, VK_PRValue, OK_Ordinary, Spelled);
  // So its source is emitted where it stands, and needs no binding.
  Finished->setIsUnique(true);
  return new (Context) ChooseExpr(
      Spell.Where, Spell.integer(llvm::APSInt::get(1), Context.IntTy), Finished,
      &Call, T, VK_PRValue, OK_Ordinary, Call.getEndLoc(), true);
}

bool isFolded(const Stmt &S) {
  const auto *Choice = dyn_cast<ChooseExpr>(&S);
  return Choice && isa<OpaqueValueExpr>(Choice->getLHS());
}

void repairConversion(Stmt &Parent) {
  // Clang takes it for granted that these two kinds have a call below them.
  auto *Cast = dyn_cast<CastExpr>(&Parent);
  if (Cast &&
      (Cast->getCastKind() == CK_ConstructorConversion ||
       Cast->getCastKind() == CK_UserDefinedConversion) &&
      isFolded(*Cast->getSubExpr()->IgnoreImplicit()))
    Cast->setCastKind(CK_NoOp);
}

void replaceInitializer(Decl &D, Expr &Folded) {
  if (auto *Variable = dyn_cast<VarDecl>(&D))
    *Variable->getInitAddress() = &Folded;
  else
    cast<FieldDecl>(D).setInClassInitializer(&Folded);
}

void replaceInitializer(CXXCtorInitializer &Initializer, Expr &Folded,
                        ASTContext &Context) {
  // It has no setter.
  const CXXCtorInitializer Old = Initializer;
  SourceLocation Left = Old.getLParenLoc(), Right = Old.getRParenLoc();
  if (Old.isBaseInitializer())
    Initializer = CXXCtorInitializer(Context, Old.getTypeSourceInfo(),
                                     Old.isBaseVirtual(), Left, &Folded, Right,
                                     Old.getEllipsisLoc());
  else if (Old.isDelegatingInitializer())
    return; // getTargetConstructor needs the call.
  else if (Old.isIndirectMemberInitializer())
    Initializer =
        CXXCtorInitializer(Context, Old.getIndirectMember(),
                           Old.getMemberLocation(), Left, &Folded, Right);
  else
    Initializer =
        CXXCtorInitializer(Context, Old.getMember(), Old.getMemberLocation(),
                           Left, &Folded, Right);
  if (Old.isWritten())
    Initializer.setSourceOrder(Old.getSourceOrder());
}

void fixDefinitionHashes(Decl &D) {
  if (!D.getASTContext().getLangOpts().Modules)
    return;
  for (Decl *Outer = &D; !isa<TranslationUnitDecl>(Outer);
       Outer = cast<Decl>(Outer->getLexicalDeclContext())) {
    auto *Function = dyn_cast<FunctionDecl>(Outer);
    auto *Class = dyn_cast<CXXRecordDecl>(Outer);
    // An instance can share parts of its tree with its template.
    if (FunctionDecl *Pattern =
            Function ? Function->getTemplateInstantiationPattern() : nullptr)
      Function = Pattern;
    if (Function)
      Function->getODRHash();
    else if (Class && Class->isCompleteDefinition() &&
             !Class->getTemplateInstantiationPattern())
      Class->getODRHash();
  }
}

} // namespace consthash

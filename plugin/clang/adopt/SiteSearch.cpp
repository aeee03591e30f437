// Sites are found everywhere, but folded only in code that may run: the body of
// a function, and an initialiser. What stands in a type or a constraint is part
// of a signature, and a template must stay as written for its next instance.
//
// A call cannot replace itself. So its folded form waits in a map until the
// walk returns to its parent, or to the declaration that it initialises.

#include "adopt/SiteSearch.h"
#include "adopt/Replacement.h"
#include "clang/AST/RecursiveASTVisitor.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace consthash {

/// The body or initialiser of \p D, if it has one of its own.
static Stmt *codeOf(Decl &D) {
  if (auto *Function = dyn_cast<FunctionDecl>(&D))
    return Function->doesThisDeclarationHaveABody() ? Function->getBody()
                                                    : nullptr;
  if (auto *Parameter = dyn_cast<ParmVarDecl>(&D);
      Parameter && (Parameter->hasUninstantiatedDefaultArg() ||
                    Parameter->hasUnparsedDefaultArg()))
    return nullptr;
  if (auto *Variable = dyn_cast<VarDecl>(&D))
    return Variable->getInit();
  if (auto *Field = dyn_cast<FieldDecl>(&D))
    return Field->getInClassInitializer();
  return isa<BlockDecl, CapturedDecl>(D) ? D.getBody() : nullptr;
}

/// A generic lambda's captures belong to its template, but are made only once.
static bool isInTemplate(const Decl &D) {
  const auto *Variable = dyn_cast<VarDecl>(&D);
  return Variable && Variable->isInitCapture()
             ? D.getDeclContext()->getParent()->isDependentContext()
             : D.isTemplated();
}

namespace {

class Walk : public RecursiveASTVisitor<Walk> {
  using Base = RecursiveASTVisitor<Walk>;

  struct Surroundings {
    Decl *Owner = nullptr;
    /// The owner's code, until the walk has entered it.
    Stmt *Code = nullptr;
    bool MayFold = false;
    bool IsConstant = true;
    bool IsInAdoptedFunction = false;
  };
  using Scope = llvm::SaveAndRestore<Surroundings>;

public:
  Walk(SiteSearch &Search, bool EntersInstances)
      : Search(Search), Known(Search.sites()),
        EntersInstances(EntersInstances) {}

  bool shouldVisitImplicitCode() const { return true; }
  bool shouldVisitTemplateInstantiations() const { return EntersInstances; }
  bool shouldWalkTypesOfTypeLocs() const { return false; }

  bool TraverseDecl(Decl *D) {
    if (!D || D->isInvalidDecl() ||
        (isa<NamespaceDecl>(D) && isInStandardLibrary(*D)))
      return true;
    Scope Inner(Here, {D, codeOf(*D), false, true, Here.IsInAdoptedFunction});
    if (const auto *Function = dyn_cast<FunctionDecl>(D))
      Here.IsInAdoptedFunction |= Search.meetFunction(*Function);
    Base::TraverseDecl(D);
    // The base class leaves out the instances of variable templates.
    TraverseStmt(Here.Code);

    if (!Folded.empty() && isa<VarDecl, FieldDecl>(D) && !isInTemplate(*D))
      if (Expr *Result = Folded.lookup(codeOf(*D)))
        replaceInitializer(*D, *Result);
    return true;
  }

  bool TraverseConstructorInitializer(CXXCtorInitializer *Initializer) {
    Scope Inner(Here);
    Here.Code = Initializer->getInit();
    Base::TraverseConstructorInitializer(Initializer);
    if (Expr *Result = Folded.lookup(Initializer->getInit());
        Result && !Here.Owner->isTemplated())
      replaceInitializer(*Initializer, *Result, Here.Owner->getASTContext());
    return true;
  }

  bool TraverseStmt(Stmt *S, DataRecursionQueue *Queue = nullptr) {
    if (!S)
      return true;
    if (S == Here.Code)
      return traverseCode(*S);
    if (!isa<ConstantExpr>(S) && !isFolded(*S))
      return Base::TraverseStmt(S, Queue);

    Scope Inner(Here);
    Here.MayFold = false;
    Here.IsConstant |= isa<ConstantExpr>(S);
    expectValue(*cast<Expr>(S), nullptr);
    return Base::TraverseStmt(S);
  }

  /// Later versions have a second parameter.
  template <class... More> bool TraverseTypeLoc(TypeLoc Type, More... Rest) {
    Scope Inner(Here, inSignature());
    return Base::TraverseTypeLoc(Type, Rest...);
  }

  bool TraverseTemplateArgumentLoc(const TemplateArgumentLoc &Argument) {
    Scope Inner(Here, inSignature());
    return Base::TraverseTemplateArgumentLoc(Argument);
  }

  /// The written form has no implicit calls, and is not what gets compiled.
  bool TraverseInitListExpr(InitListExpr *List,
                            DataRecursionQueue *Queue = nullptr) {
    InitListExpr *Meant =
        List->isSemanticForm() ? List : List->getSemanticForm();
    return TraverseSynOrSemInitListExpr(Meant, Queue);
  }

  bool VisitCallExpr(CallExpr *Call) { return visitCall(*Call); }
  bool VisitCXXConstructExpr(CXXConstructExpr *Call) {
    return visitCall(*Call);
  }
  bool VisitCXXMemberCallExpr(CXXMemberCallExpr *E) { return visitAround(*E); }
  bool VisitImplicitCastExpr(ImplicitCastExpr *E) { return visitAround(*E); }

  bool VisitDeclRefExpr(DeclRefExpr *E) {
    return visitConversions(*E->getDecl(), E->template_arguments());
  }
  bool VisitMemberExpr(MemberExpr *E) {
    return visitConversions(*E->getMemberDecl(), E->template_arguments());
  }

  bool dataTraverseStmtPost(Stmt *Parent) {
    if (Folded.empty() || !Here.MayFold)
      return true;
    for (Stmt *&Child : Parent->children())
      if (Expr *Result = Folded.lookup(Child))
        Child = Result;
    repairConversion(*Parent);
    // From Clang 16 on, a use of a field's initialiser has its own pointer to
    // it.
    if (auto *Use = dyn_cast<CXXDefaultInitExpr>(Parent))
      if (Expr *Result = Folded.lookup(Use->getExpr()))
        Folded[Use] = Result;
    return true;
  }

private:
  Surroundings inSignature() const {
    return {Here.Owner, nullptr, false, true, Here.IsInAdoptedFunction};
  }

  bool traverseCode(Stmt &Code) {
    Here.Code = nullptr;
    Scope Inner(Here);
    Here.MayFold = Search.Folds && !isInTemplate(*Here.Owner);
    const auto *Variable = dyn_cast<VarDecl>(Here.Owner);
    Here.IsConstant = Variable && !isa<ParmVarDecl>(Variable) &&
                      Variable->hasConstantInitialization();
    if (Here.IsConstant &&
        Variable->getASTContext().hasSameUnqualifiedType(
            Variable->getType(), cast<Expr>(Code).getType()) &&
        !Variable->getType()->isReferenceType())
      expectValue(cast<Expr>(Code), Variable->getEvaluatedValue());
    return TraverseStmt(&Code);
  }

  /// Keeps the value that Clang has for \p E, in case that is a site.
  void expectValue(const Expr &E, const APValue *Given) {
    APValue Value;
    const Expr &Object = objectIn(E, Value);
    if (Given && calleeOf(Object) &&
        Object.getType()->getCanonicalTypeUnqualified() ==
            E.getType()->getCanonicalTypeUnqualified())
      Value = *Given;
    if (Value.hasValue())
      Expected = {&Object, std::move(Value)};
  }

  bool visitCall(Expr &E) {
    std::optional<AdoptedCall> Call =
        Known.read(E, Expected.first == &E ? &Expected.second : nullptr);
    if (!Call || (!Call->isSite() && Here.IsInAdoptedFunction))
      return true;
    Search.meetCall(*Call, Here.IsConstant);
    if (Here.MayFold && !Call->HasEffect)
      fold(E, Call->Result.get());
    return true;
  }

  /// Clang keeps no trace of the constructor that `send<"jump">()` calls.
  bool visitConversions(const ValueDecl &Instance,
                        ArrayRef<TemplateArgumentLoc> Written) {
    const auto *Function = dyn_cast<FunctionDecl>(&Instance);
    const TemplateArgumentList *Converted =
        Function && !Written.empty() ? Function->getTemplateSpecializationArgs()
                                     : nullptr;
    if (!Converted)
      return true;
    SmallVector<TemplateArgument, 4> Arguments;
    for (const TemplateArgument &Argument : Converted->asArray())
      llvm::append_range(Arguments, Argument.getKind() == TemplateArgument::Pack
                                        ? Argument.getPackAsArray()
                                        : ArrayRef<TemplateArgument>(Argument));
    Scope Inner(Here, inSignature());
    for (auto [Literal, Object] : llvm::zip(Written, Arguments))
      TraverseStmt(Known.convert(Literal.getArgument(), Object));
    return true;
  }

  bool visitAround(Expr &E) {
    if (Here.MayFold)
      fold(E, Known.readAround(E).get());
    return true;
  }

  void fold(Expr &E, const Evaluation *Result) {
    if (!Result || !Result->canFold())
      return;
    if (Expr *Replacement =
            makeFolded(E, Result->AsConstant, Here.Owner->getASTContext())) {
      fixDefinitionHashes(*Here.Owner);
      Folded[&E] = Replacement;
    }
  }

  SiteSearch &Search;
  Sites &Known;
  const bool EntersInstances;
  Surroundings Here;
  std::pair<const Expr *, APValue> Expected;
  llvm::DenseMap<const Stmt *, Expr *> Folded;
};

} // namespace

void SiteSearch::search(Decl &D) { Walk(*this, false).TraverseDecl(&D); }

void SiteSearch::searchWithInstances(Decl &D) {
  Walk(*this, true).TraverseDecl(&D);
}

void SiteSearch::searchInstance(CXXRecordDecl &Class) {
  Walk Parts(*this, false);
  for (const CXXBaseSpecifier &Base : Class.bases())
    Parts.TraverseCXXBaseSpecifier(Base);
  for (Decl *Member : Class.decls())
    if (isa<VarDecl, FieldDecl, EnumDecl, TypedefNameDecl, StaticAssertDecl>(
            Member))
      Parts.TraverseDecl(Member);
}

} // namespace consthash

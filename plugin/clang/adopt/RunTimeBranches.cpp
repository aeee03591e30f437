#include "adopt/RunTimeBranches.h"
#include "Compat.h"
#include "adopt/AdoptedFunctions.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/Builtins.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace consthash {
namespace {

using Kind = RunTimeBranches::Kind;

constexpr Kind IfConsteval =
    compat::EvaluatesElseOfIfConsteval ? Kind::Followable : Kind::Unknown;

/// Looks through code, and lists the functions that it names.
struct Search {
  void enter(const Stmt *S);
  void enter(const FunctionDecl &Function);
  void refer(const Decl *D);
  void destroy(QualType T);
  void found(Kind Branch) {
    if (!IsTrusted)
      Worst = std::max(Worst, Branch);
  }

  Kind Worst = Kind::None;
  llvm::SmallSetVector<const FunctionDecl *, 8> Functions;
  llvm::SmallPtrSet<const VarDecl *, 4> Constants;
  /// The standard library asks only to choose a faster way to the same result.
  bool IsTrusted = false;
};

} // namespace

/// That is how std::is_constant_evaluated is written from C++23 on.
static bool hasIfConsteval(const Stmt *Body) {
  return Body && llvm::any_of(Body->children(), [](const Stmt *Statement) {
           const auto *If = dyn_cast<IfStmt>(Statement);
           return If && If->isConsteval();
         });
}

void Search::destroy(QualType T) {
  const CXXRecordDecl *Class =
      T->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (Class && Class->hasDefinition() && !Class->hasTrivialDestructor())
    refer(Class->getDestructor());
}

void Search::refer(const Decl *D) {
  // A constant may hold the address of a function.
  if (const auto *Constant = dyn_cast_or_null<VarDecl>(D);
      Constant && Constant->hasGlobalStorage() &&
      !Constant->getType()->getBaseElementTypeUnsafe()->isIntegerType() &&
      Constants.insert(Constant).second)
    enter(Constant->getAnyInitializer());

  const auto *Function = dyn_cast_or_null<FunctionDecl>(D);
  if (!Function || Function->isConsteval())
    return;
  const auto *Method = dyn_cast<CXXMethodDecl>(Function);
  if (Function->getBuiltinID() == Builtin::BI__builtin_constant_p ||
      (Method && Method->isVirtual()))
    found(Kind::Unknown);
  else if (Function->getIdentifier() &&
           Function->getName().contains("is_constant_evaluated"))
    found(hasIfConsteval(Function->getBody()) ? IfConsteval : Kind::Followable);
  Functions.insert(Function);
}

void Search::enter(const Stmt *S) {
  if (!S)
    return;
  if (const auto *Reference = dyn_cast<DeclRefExpr>(S))
    refer(Reference->getDecl());
  else if (const auto *Member = dyn_cast<MemberExpr>(S))
    refer(Member->getMemberDecl());
  else if (const auto *Construction = dyn_cast<CXXConstructExpr>(S))
    refer(Construction->getConstructor());
  else if (const auto *Inherited = dyn_cast<CXXInheritedCtorInitExpr>(S))
    refer(Inherited->getConstructor());
  else if (const auto *Temporary = dyn_cast<CXXBindTemporaryExpr>(S))
    destroy(Temporary->getType());
  else if (const auto *Deletion = dyn_cast<CXXDeleteExpr>(S))
    destroy(Deletion->getDestroyedType());
  else if (const auto *Argument = dyn_cast<CXXDefaultArgExpr>(S))
    enter(Argument->getExpr());
  else if (const auto *Initializer = dyn_cast<CXXDefaultInitExpr>(S))
    enter(Initializer->getExpr());
  else if (const auto *List = dyn_cast<InitListExpr>(S))
    enter(List->getArrayFiller());
  else if (isa<SourceLocExpr>(S))
    found(Kind::ByPlace);
  else if (const auto *If = dyn_cast<IfStmt>(S); If && If->isConsteval())
    found(IfConsteval);
  else if (const auto *Declaration = dyn_cast<DeclStmt>(S))
    for (const Decl *D : Declaration->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(D))
        destroy(Variable->getType());

  for (const Stmt *Child : S->children())
    enter(Child);
}

void Search::enter(const FunctionDecl &Function) {
  const FunctionDecl *Definition = nullptr;
  IsTrusted = isInStandardLibrary(Function);
  // The evaluator would have given up at a function that is not constexpr.
  if (!Function.isConstexpr() || !Function.hasBody(Definition))
    return;
  enter(Definition->getBody());
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Definition))
    for (const CXXCtorInitializer *Initializer : Constructor->inits())
      enter(Initializer->getInit());
  if (const auto *Destructor = dyn_cast<CXXDestructorDecl>(Definition)) {
    for (const CXXBaseSpecifier &Base : Destructor->getParent()->bases())
      destroy(Base.getType());
    for (const FieldDecl *Field : Destructor->getParent()->fields())
      destroy(Field->getType());
  }
}

Kind RunTimeBranches::ofFunction(const FunctionDecl &Function) {
  if (auto Entry = Known.find(&Function); Entry != Known.end())
    return Entry->second;
  Search Reached;
  Reached.Functions.insert(&Function);
  for (size_t I = 0; I != Reached.Functions.size(); ++I)
    Reached.enter(*Reached.Functions[I]);
  // Within a function, a place is the same for every caller.
  Kind Worst = std::min(Reached.Worst, Kind::Unknown);
  // A body that comes later may ask.
  if (llvm::all_of(Reached.Functions, [](const FunctionDecl *Callee) {
        return !Callee->isConstexpr() || Callee->hasBody() ||
               Callee->isTrivial() || Callee->getBuiltinID();
      }))
    Known[&Function] = Worst;
  return Worst;
}

Kind RunTimeBranches::of(const Expr &Call) {
  Search Arguments;
  Arguments.enter(&Call);
  Kind Worst = Arguments.Worst;
  for (const FunctionDecl *Function : Arguments.Functions)
    Worst = std::max(Worst, ofFunction(*Function));
  return Worst;
}

} // namespace consthash

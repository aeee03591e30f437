#include "DeclContents.h"
#include "UnitNames.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/RecursiveASTVisitor.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace consthash {

bool isOptional(const Decl &D) {
  // References go to a template's instances, to a vtable and to the names of a
  // structured binding, so the mark on these would tell nothing.
  const auto *Method = dyn_cast<CXXMethodDecl>(&D);
  const auto *Variable = dyn_cast<VarDecl>(&D);
  if (!mayBeOptional(D) || D.isTemplated() || isa<DecompositionDecl>(D) ||
      (Method && Method->isVirtual()) ||
      (Variable && !Variable->isFileVarDecl()))
    return false;
  // What a module's own object defines is optional to its importers.
  ASTContext &Context = D.getASTContext();
  const SourceManager &Sources = Context.getSourceManager();
  return !Context.DeclMustBeEmitted(&D) ||
         (isModuleInterface(Context.getLangOpts()) &&
          Sources.isWrittenInMainFile(
              Sources.getExpansionLoc(D.getLocation())));
}

/// Only these can become doubtful, since code that uses one has to spell its
/// name. A function has implicit calls, and the library reads members such as
/// `value` through its templates' parameters.
static bool isConstantOutsideClasses(const Decl &D) {
  const DeclContext *Scope = D.getDeclContext();
  if (isa<EnumConstantDecl>(D))
    Scope = Scope->getParent();
  else if (!isa<VarDecl>(D) || isa<VarTemplateSpecializationDecl>(D))
    return false;
  return Scope->getRedeclContext()->isFileContext() && isOptional(D);
}

namespace {

struct Collector : RecursiveASTVisitor<Collector> {
  bool shouldVisitTemplateInstantiations() const { return true; }
  /// Default arguments and member initialisers, where they are used.
  bool shouldVisitImplicitCode() const { return true; }

  bool TraverseDecl(Decl *D) {
    if (!D || !Optional || !isOptional(*D))
      return RecursiveASTVisitor::TraverseDecl(D);
    Optional->push_back(D);
    return true;
  }

  /// The visitor would enter nested braces twice at each level.
  bool TraverseInitListExpr(InitListExpr *List,
                            DataRecursionQueue *Queue = nullptr) {
    return TraverseSynOrSemInitListExpr(
        List->isSemanticForm() ? List : List->getSemanticForm(), Queue);
  }

  /// Clang 14's visitor leaves the initialiser out.
  bool VisitVarTemplateSpecializationDecl(VarTemplateSpecializationDecl *D) {
    return TraverseStmt(D->getInit());
  }

  bool VisitIntegerLiteral(IntegerLiteral *Literal) {
    Found.Integers.push_back({Literal->getValue().getBitWidth(),
                              Literal->getValue().getLimitedValue(),
                              Literal->getLocation()});
    return true;
  }

  bool VisitCallExpr(CallExpr *Call) { return nameCall(*Call); }
  bool VisitCXXConstructExpr(CXXConstructExpr *Call) { return nameCall(*Call); }

  bool nameCall(const Expr &Call) {
    if (std::optional<Name> N = NameOfCall ? NameOfCall(Call) : std::nullopt)
      Found.Integers.push_back({N->space().Bits, N->Value, Call.getExprLoc()});
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr *E) { return mention(*E->getDecl()); }
  /// `using enum` makes an enumerator a member.
  bool VisitMemberExpr(MemberExpr *E) { return mention(*E->getMemberDecl()); }

  bool mention(const Decl &D) {
    if (isConstantOutsideClasses(D))
      Found.Constants.push_back(D.getCanonicalDecl());
    return true;
  }

  DeclContents &Found;
  const CallNamer &NameOfCall;
  std::vector<Decl *> *Optional;
};

} // namespace

DeclContents::DeclContents(const Decl &D, const CallNamer &NameOfCall,
                           std::vector<Decl *> *Optional) {
  Collector{{}, *this, NameOfCall, Optional}.TraverseDecl(
      const_cast<Decl *>(&D));
}

} // namespace consthash

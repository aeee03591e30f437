#include "checks/Checks.h"
#include "Instantiation.h"
#include "checks/Check.h"
#include "clang/AST/RecursiveASTVisitor.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace consthash {
namespace {

struct RunningCheck {
  std::unique_ptr<Check> Rules;
  CheckContext Context;
};

/// Skips what must be a constant expression or is never evaluated: no text
/// survives there, and the compiler has already worked out any comparison.
class RuntimeCodeVisitor : public RecursiveASTVisitor<RuntimeCodeVisitor> {
public:
  RuntimeCodeVisitor(ASTContext &Context, MutableArrayRef<RunningCheck> Checks)
      : Context(Context), Checks(Checks) {}

  /// A call with a dependent argument has no callee until then.
  bool shouldVisitTemplateInstantiations() const { return true; }

  // Array bounds, template arguments, decltype, noexcept and alignas.
  bool TraverseType(QualType, bool = true) { return true; }
  bool TraverseTypeLoc(TypeLoc, bool = true) { return true; }
  bool TraverseTemplateArgumentLoc(const TemplateArgumentLoc &) { return true; }
  bool TraverseAttr(Attr *) { return true; }

  bool TraverseDecl(Decl *D) {
    if (!D || isCompileTimeOnly(*D) || isSilentSystemCode(*D))
      return true;
    llvm::SaveAndRestore<bool> Scope(InInstantiation,
                                     InInstantiation || isInstantiation(*D));
    return RecursiveASTVisitor::TraverseDecl(D);
  }

  bool dataTraverseStmtPre(Stmt *S) {
    return !isa<ConstantExpr, UnaryExprOrTypeTraitExpr, CXXNoexceptExpr,
                RequiresExpr>(S) &&
           !ConstantParts.erase(S);
  }

  bool VisitFunctionDecl(FunctionDecl *Function) {
    // Parameters are otherwise reached through the type, which we skip.
    for (ParmVarDecl *Parameter : Function->parameters())
      TraverseDecl(Parameter);
    return true;
  }

  /// Clang 14's visitor leaves the initialiser out.
  bool VisitVarTemplateSpecializationDecl(VarTemplateSpecializationDecl *D) {
    return TraverseStmt(D->getInit());
  }

  bool VisitFieldDecl(FieldDecl *Field) {
    return Field->isBitField() ? skip(Field->getBitWidth()) : true;
  }

  bool VisitCaseStmt(CaseStmt *Case) {
    return skip(Case->getLHS()) && skip(Case->getRHS());
  }

  bool VisitIfStmt(IfStmt *If) {
    if (If->isConsteval())
      return skip(If->isNegatedConsteval() ? If->getElse() : If->getThen());
    return If->isConstexpr() ? skip(If->getCond()) : true;
  }

  bool VisitStmt(Stmt *S) {
    for (RunningCheck &Running : Checks)
      if (!InInstantiation || Running.Rules->visitsInstances())
        Running.Rules->check(*S, Running.Context);
    return true;
  }

private:
  static bool isCompileTimeOnly(const Decl &D) {
    if (const auto *Function = dyn_cast<FunctionDecl>(&D))
      return Function->isConsteval();
    if (const auto *Variable = dyn_cast<VarDecl>(&D))
      return Variable->isConstexpr() || Variable->hasAttr<ConstInitAttr>() ||
             // An in-class initialiser of a static member must be a constant.
             (Variable->isStaticDataMember() && !Variable->isInline() &&
              !Variable->isOutOfLine());
    return isa<StaticAssertDecl, EnumDecl, ConceptDecl>(D);
  }

  /// Only a shortcut: reportWarning would drop whatever was found there.
  bool isSilentSystemCode(const Decl &D) const {
    return D.getLexicalDeclContext()->isFileContext() &&
           Context.getDiagnostics().getSuppressSystemWarnings() &&
           Context.getSourceManager().isInSystemHeader(D.getLocation());
  }

  bool skip(const Stmt *Part) {
    if (Part && !isa<ConstantExpr>(Part))
      ConstantParts.insert(Part);
    return true;
  }

  ASTContext &Context;
  MutableArrayRef<RunningCheck> Checks;
  llvm::SmallPtrSet<const Stmt *, 8> ConstantParts;
  bool InInstantiation = false;
};

} // namespace

std::vector<StringRef> checkNames() {
  std::vector<StringRef> Names;
  for (const CheckRegistry::entry &Known : CheckRegistry::entries())
    Names.push_back(Known.getName());
  llvm::sort(Names);
  return Names;
}

void runChecks(ASTContext &Context, Preprocessor &PP, const Options &Enabled,
               const Adopter *Adoption) {
  SmallVector<RunningCheck, 0> Checks;
  for (const CheckRegistry::entry &Known : CheckRegistry::entries())
    if (!Enabled.SkippedChecks.contains(Known.getName()))
      Checks.push_back(
          {Known.instantiate(), {Known.getName(), Context, PP, Adoption}});
  if (Checks.empty())
    return;
  RuntimeCodeVisitor Visitor(Context, Checks);
  // A precompiled header was checked when it was made.
  for (Decl *D : Context.getTranslationUnitDecl()->noload_decls())
    if (!D->isFromASTFile())
      Visitor.TraverseDecl(D);
}

} // namespace consthash

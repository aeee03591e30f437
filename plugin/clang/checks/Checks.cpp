#include "checks/Checks.h"
#include "checks/MixedHashCheck.h"
#include "checks/RuntimeLiteralCheck.h"
#include "clang/AST/RecursiveASTVisitor.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace consthash {
namespace {

/// Skips what must be a constant expression or is never evaluated: no text
/// survives there, and the compiler has already worked out any comparison.
class RuntimeCodeVisitor : public RecursiveASTVisitor<RuntimeCodeVisitor> {
public:
  RuntimeCodeVisitor(ASTContext &Context, Preprocessor &PP,
                     const Options &Enabled)
      : Context(Context), Enabled(Enabled), RuntimeLiteral(Context, PP),
        MixedHash(Context, PP) {}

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

  bool VisitCallExpr(CallExpr *Call) {
    // The template shows every literal, and a fix must suit all its instances.
    if (Enabled.RuntimeLiteral && !InInstantiation)
      RuntimeLiteral.check(*Call);
    return true;
  }

  bool VisitBinaryOperator(BinaryOperator *Operator) {
    if (Enabled.MixedHash && Operator->isEqualityOp())
      MixedHash.check(*Operator);
    return true;
  }

  bool VisitSwitchStmt(SwitchStmt *Switch) {
    if (Enabled.MixedHash)
      MixedHash.check(*Switch);
    return true;
  }

private:
  static bool isInstantiation(const Decl &D) {
    if (const auto *Function = dyn_cast<FunctionDecl>(&D))
      return Function->isTemplateInstantiation();
    if (const auto *Class = dyn_cast<CXXRecordDecl>(&D))
      return isTemplateInstantiation(Class->getTemplateSpecializationKind());
    const auto *Variable = dyn_cast<VarDecl>(&D);
    return Variable &&
           isTemplateInstantiation(Variable->getTemplateSpecializationKind());
  }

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
  const Options &Enabled;
  RuntimeLiteralCheck RuntimeLiteral;
  MixedHashCheck MixedHash;
  llvm::SmallPtrSet<const Stmt *, 8> ConstantParts;
  bool InInstantiation = false;
};

} // namespace

void runChecks(ASTContext &Context, Preprocessor &PP, const Options &Enabled) {
  if (!Enabled.RuntimeLiteral && !Enabled.MixedHash)
    return;
  RuntimeCodeVisitor Visitor(Context, PP, Enabled);
  // A precompiled header was checked when it was made.
  for (Decl *D : Context.getTranslationUnitDecl()->noload_decls())
    if (!D->isFromASTFile())
      Visitor.TraverseDecl(D);
}

} // namespace consthash

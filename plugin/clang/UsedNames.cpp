#include "UsedNames.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/RecursiveASTVisitor.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace consthash {
namespace {

/// Whether \p D reaches no object unless something refers to it.
bool isOptional(const Decl &D) {
  // References go to a template's instances, and to a vtable, not to these.
  const auto *Method = dyn_cast<CXXMethodDecl>(&D);
  const auto *Variable = dyn_cast<VarDecl>(&D);
  if (!canBeLeftOut(D) || D.isTemplated() || (Method && Method->isVirtual()) ||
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

/// Each use of one of these is a DeclRefExpr that we can find. A function has
/// implicit calls, and a member may be named through a template's parameter.
bool isPlainConstant(const Decl &D) {
  const DeclContext *Scope = D.getDeclContext();
  if (isa<EnumConstantDecl>(D))
    Scope = Scope->getParent();
  else if (!isa<VarDecl>(D) || isa<VarTemplateSpecializationDecl>(D))
    return false;
  return Scope->getRedeclContext()->isFileContext() && isOptional(D);
}

/// What a declaration holds.
class Contents : public RecursiveASTVisitor<Contents> {
public:
  /// With \p Optional, optional declarations are listed there, and not entered.
  explicit Contents(const Decl &D, std::vector<Decl *> *Optional = nullptr)
      : Optional(Optional) {
    TraverseDecl(const_cast<Decl *>(&D));
  }

  bool shouldVisitTemplateInstantiations() const { return true; }

  bool TraverseDecl(Decl *D) {
    if (!D || !Optional || !isOptional(*D))
      return RecursiveASTVisitor::TraverseDecl(D);
    Optional->push_back(D);
    return true;
  }

  /// Clang 14's visitor leaves the initialiser out.
  bool VisitVarTemplateSpecializationDecl(VarTemplateSpecializationDecl *D) {
    return TraverseStmt(D->getInit());
  }

  /// By value, which also works on preprocessed input.
  bool VisitIntegerLiteral(IntegerLiteral *Literal) {
    if (!Literal->getType()->isUnsignedIntegerType())
      return true;
    llvm::APInt Value = Literal->getValue();
    for (const Space *In : allSpaces())
      if (In->Bits == Value.getBitWidth())
        Values.emplace_back(In, Value.getZExtValue());
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr *Reference) {
    if (isPlainConstant(*Reference->getDecl()))
      Constants.push_back(Reference->getDecl());
    return true;
  }

  SmallVector<std::pair<const Space *, uint64_t>> Values;
  SmallVector<const Decl *> Constants;

private:
  std::vector<Decl *> *Optional;
};

/// Passes \p Start to \p Visit, and then the contents of each constant that it
/// leads to and that is not yet in \p Reached.
void follow(const Contents &Start, llvm::DenseSet<const Decl *> &Reached,
            llvm::function_ref<void(const Contents &)> Visit) {
  Visit(Start);
  SmallVector<const Decl *> Pending = Start.Constants;
  while (!Pending.empty()) {
    const Decl *Constant = Pending.pop_back_val();
    if (!Reached.insert(Constant).second)
      continue;
    Contents Next(*Constant);
    Visit(Next);
    Pending.append(Next.Constants);
  }
}

} // namespace

void markUsedNames(ASTContext &Context, const std::vector<const Decl *> &Loaded,
                   UnitNames &Names) {
  if (Names.allUsed())
    return;
  const SourceManager &Sources = Context.getSourceManager();
  auto FileOf = [&](const Decl &D) {
    return Sources.getFileID(Sources.getExpansionLoc(D.getLocation()));
  };
  llvm::DenseSet<const Decl *> Live;
  auto MarkLive = [&](const Contents &Code) {
    follow(Code, Live, [&](const Contents &Reached) {
      for (auto [Space, Value] : Reached.Values)
        Names.markUsed(Space, Value);
    });
  };

  // The standard library is most of many a file, and knows no names.
  std::vector<Decl *> Optional;
  for (const Decl *D : Context.getTranslationUnitDecl()->noload_decls()) {
    const auto *Namespace = dyn_cast<NamespaceDecl>(D);
    if (!D->isFromASTFile() && !(Namespace && Namespace->isStdNamespace() &&
                                 Sources.isInSystemHeader(D->getLocation())))
      MarkLive(Contents(*D, &Optional));
  }

  // Clang's mark of a reference is trusted, unless it may be from idle code: a
  // function over a whole enumeration that nobody calls, say.
  llvm::DenseSet<const Decl *> Doubtful;
  for (const Decl *D : Optional)
    if (!D->isReferenced())
      follow(Contents(*D), Doubtful, [](const Contents &) {});
  for (const Decl *D : Optional)
    if (D->isReferenced() && !Doubtful.contains(D) && Live.insert(D).second)
      MarkLive(Contents(*D));

  // Asking whether one of these is referenced loads all its overloads, so that
  // comes last.
  for (size_t I = 0; I != Loaded.size(); ++I)
    if (const Decl *D = Loaded[I]; Names.IdleFiles.count(FileOf(*D)) != 0 &&
                                   (D->isReferenced() || !isOptional(*D)))
      MarkLive(Contents(*D));

  llvm::DenseSet<const Decl *> Naming;
  for (Decl *D : Optional) {
    if (Live.contains(D))
      continue;
    Contents Idle(*D);
    bool LeadsToName = llvm::any_of(Idle.Constants, [&](const Decl *Constant) {
      return Naming.contains(Constant) || Constant->isFromASTFile();
    });
    for (auto [Space, Value] : Idle.Values)
      LeadsToName |= Names.markSiteIdle(Space, Value);
    if (!LeadsToName)
      continue;
    Naming.insert(D);
    Names.IdleFiles.insert(FileOf(*D));
    // So that a user of the precompiled file finds only its own marks.
    if (isPrecompiling(Context.getLangOpts()))
      D->setReferenced(false);
  }
  Names.settleDoubts();
}

} // namespace consthash

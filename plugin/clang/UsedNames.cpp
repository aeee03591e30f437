#include "UsedNames.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/RecursiveASTVisitor.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace consthash {
namespace {

/// Goes by value, which also works on preprocessed input. A plain number that
/// happens to equal a hash costs only a needless symbol.
class ValueFinder : public RecursiveASTVisitor<ValueFinder> {
public:
  ValueFinder(ASTContext &Context, UnitNames &Names)
      : Context(Context), Names(Names) {}

  bool TraverseDecl(Decl *D) {
    return !D || isLeftOut(*D) || RecursiveASTVisitor::TraverseDecl(D);
  }

  bool VisitIntegerLiteral(IntegerLiteral *Literal) {
    if (!Literal->getType()->isUnsignedIntegerType())
      return true;
    llvm::APInt Value = Literal->getValue();
    if (Value.getBitWidth() == 64) {
      Names.markUsed(Algorithm::Fnv64, Value.getZExtValue());
    } else if (Value.getBitWidth() == 32) {
      Names.markUsed(Algorithm::Fnv32, Value.getZExtValue());
      Names.markUsed(Algorithm::Shift5, Value.getZExtValue());
    }
    return true;
  }

private:
  bool isLeftOut(const Decl &D) const {
    // References go to a template's instances, and to a vtable, not to these.
    const auto *Method = dyn_cast<CXXMethodDecl>(&D);
    if (!canBeLeftOut(D) || D.isReferenced() || D.isTemplated() ||
        (Method && Method->isVirtual()))
      return false;
    const auto *Variable = dyn_cast<VarDecl>(&D);
    if (Variable && !Variable->isFileVarDecl())
      return false;
    return !Context.DeclMustBeEmitted(&D);
  }

  ASTContext &Context;
  UnitNames &Names;
};

} // namespace

/// A declaration may begin in one file and include its names from another.
static llvm::DenseSet<FileID> withIncluders(const std::set<FileID> &Files,
                                            const SourceManager &Sources) {
  llvm::DenseSet<FileID> Result;
  for (FileID File : Files)
    while (File.isValid() && Result.insert(File).second)
      File = Sources.getFileID(Sources.getIncludeLoc(File));
  return Result;
}

void markUsedNames(ASTContext &Context, const std::vector<const Decl *> &Loaded,
                   UnitNames &Names) {
  if (Names.allUsed())
    return;
  const SourceManager &Sources = Context.getSourceManager();
  ValueFinder Finder(Context, Names);

  llvm::DenseSet<FileID> Files = withIncluders(Names.FilesToSearch, Sources);
  auto IsSearched = [&](SourceLocation Where) {
    return Files.contains(Sources.getFileID(Sources.getExpansionLoc(Where)));
  };
  for (Decl *D : Context.getTranslationUnitDecl()->noload_decls())
    if (!D->isFromASTFile() && IsSearched(D->getLocation()))
      Finder.TraverseDecl(D);

  // A precompiled file has marked what its own code uses. Reading a body here
  // may load more declarations, which only that code refers to. Asking whether
  // one is referenced loads all its overloads, so that comes last.
  for (size_t I = 0, Count = Loaded.size(); I != Count; ++I)
    if (IsSearched(Loaded[I]->getLocation()) && Loaded[I]->isReferenced())
      Finder.TraverseDecl(const_cast<Decl *>(Loaded[I]));
}

} // namespace consthash

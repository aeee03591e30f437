#include "UsedNames.h"
#include "Instantiation.h"
#include "UnitNames.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include <map>

using namespace clang;

namespace consthash {
namespace {

/// Declarations, each by the first of its redeclarations.
using DeclSet = llvm::DenseSet<const Decl *>;

class Analysis {
public:
  Analysis(ASTContext &Context, UsageTable &Usage, const CallNamer &NameOfCall)
      : Context(Context), Sources(Context.getSourceManager()), Usage(Usage),
        NameOfCall(NameOfCall) {}

  void markLiveCode(ArrayRef<const Decl *> Instances);
  void markLoadedCode(const std::vector<const Decl *> &Loaded,
                      const FileSet &IdleFiles);
  /// Takes their sites out of doubt, and returns those that lead to a name.
  std::vector<Decl *> settleIdleDecls();

private:
  void markLive(const Decl &D) { reach(D, Live, /*IsLive=*/true); }
  void markLive(const DeclContents &Code);
  void markIntegersUsed(const DeclContents &Code);
  void reach(const Decl &Start, DeclSet &Reached, bool IsLive);

  ASTContext &Context;
  const SourceManager &Sources;
  UsageTable &Usage;
  const CallNamer &NameOfCall;
  /// Those of this unit's own source and headers.
  std::vector<Decl *> Optional;
  DeclSet Live;
};

} // namespace

void Analysis::markIntegersUsed(const DeclContents &Code) {
  for (const DeclContents::Integer &Number : Code.Integers)
    Usage.markUsed(Number.Bits, Number.Value);
}

/// Adds \p Start to \p Reached, and each constant that it leads to.
void Analysis::reach(const Decl &Start, DeclSet &Reached, bool IsLive) {
  SmallVector<const Decl *> Pending = {Start.getCanonicalDecl()};
  while (!Pending.empty()) {
    const Decl *Next = Pending.pop_back_val();
    if (!Reached.insert(Next).second)
      continue;
    // Any one of them may have the initialiser, or a default argument.
    for (const Decl *Redeclaration : Next->redecls()) {
      DeclContents Code(*Redeclaration, NameOfCall);
      if (IsLive)
        markIntegersUsed(Code);
      Pending.append(Code.Constants);
    }
  }
}

void Analysis::markLive(const DeclContents &Code) {
  markIntegersUsed(Code);
  for (const Decl *Constant : Code.Constants)
    markLive(*Constant);
}

/// A function that an alias stands for gets Clang's other mark, "used". But so
/// does all that a module exports.
static bool hasMark(const Decl &D) {
  return D.isReferenced() ||
         (isa<FunctionDecl>(D) && !D.isInExportDeclContext() &&
          D.isUsed(/*CheckUsedAttr=*/false));
}

void Analysis::markLiveCode(ArrayRef<const Decl *> Instances) {
  // The standard library is most of many a file, and spells no name of ours.
  for (const Decl *D : Context.getTranslationUnitDecl()->noload_decls()) {
    const auto *Namespace = dyn_cast<NamespaceDecl>(D);
    if (!D->isFromASTFile() && !(Namespace && Namespace->isStdNamespace() &&
                                 Sources.isInSystemHeader(D->getLocation())))
      markLive(DeclContents(*D, NameOfCall, &Optional));
  }

  DeclSet IdleOrDoubtful;
  for (const Decl *D : Optional)
    if (!hasMark(*D))
      reach(*D, IdleOrDoubtful, /*IsLive=*/false);
  for (const Decl *D : Optional)
    if (!IdleOrDoubtful.contains(D->getCanonicalDecl()))
      markLive(*D);

  // A template that we did not pass, a precompiled one say, can reach an
  // enumerator through a parameter, as in E::Jump.
  if (llvm::any_of(Optional, [&](const Decl *D) {
        return isa<EnumConstantDecl>(D) && hasMark(*D) && !Live.contains(D);
      }))
    for (const Decl *Instance : Instances)
      markLive(DeclContents(*Instance, NameOfCall));
}

void Analysis::markLoadedCode(const std::vector<const Decl *> &Loaded,
                              const FileSet &IdleFiles) {
  // Asking Clang for the file of each declaration would load much more.
  std::map<SourceLocation, SourceLocation> StartByEnd;
  for (FileID File : IdleFiles)
    StartByEnd[Sources.getLocForEndOfFile(File)] =
        Sources.getLocForStartOfFile(File);
  auto IsInIdleFile = [&](const Decl &D) {
    SourceLocation Place = Sources.getExpansionLoc(D.getLocation());
    auto Next = StartByEnd.lower_bound(Place);
    return Next != StartByEnd.end() && !(Place < Next->second);
  };
  // Asking for a mark loads all overloads, so it comes last, and the list may
  // grow meanwhile.
  for (size_t I = 0; I != Loaded.size(); ++I)
    if (const Decl &D = *Loaded[I];
        IsInIdleFile(D) && (D.isReferenced() || !isOptional(D)))
      markLive(D);
}

std::vector<Decl *> Analysis::settleIdleDecls() {
  std::vector<Decl *> LeadToName;
  llvm::DenseMap<const Decl *, SmallVector<Decl *, 1>> MentionedBy;
  // A macro may copy its argument, and each copy has the site's spelling. A
  // macro that calls an adopted function spells many sites.
  llvm::DenseSet<std::pair<SourceLocation, uint64_t>> Sites;
  for (Decl *D : Optional) {
    if (Live.contains(D->getCanonicalDecl()))
      continue;
    DeclContents Idle(*D, NameOfCall);
    for (const Decl *Constant : Idle.Constants)
      MentionedBy[Constant].push_back(D);
    bool HasName = false;
    for (const DeclContents::Integer &Number : Idle.Integers) {
      auto Matches = Usage.findInteger(Number.Bits, Number.Value);
      HasName |= !Matches.empty();
      // With two, there is no telling whose site this is.
      if (Matches.size() == 1 && Matches.front()->SitesInDoubt != 0 &&
          Sites.insert({Sources.getSpellingLoc(Number.Place), Number.Value})
              .second)
        --Matches.front()->SitesInDoubt;
    }
    if (HasName)
      LeadToName.push_back(D);
  }

  for (size_t I = 0; I != LeadToName.size(); ++I)
    llvm::append_range(
        LeadToName,
        std::exchange(MentionedBy[LeadToName[I]->getCanonicalDecl()], {}));
  return LeadToName;
}

void UsedNames::noteLoaded(const Decl &D) {
  if (mayBeOptional(D))
    Loaded.push_back(&D);
}

void UsedNames::noteDefinition(const Decl &D) {
  if (isInstantiation(D))
    Instances.push_back(&D);
}

void UsedNames::analyse(ASTContext &Context, UsageTable &Usage) {
  Analysis Unit(Context, Usage, NameOfCall);
  if (Usage.hasDoubts())
    Unit.markLiveCode(std::exchange(Instances, {}));

  if (!IdleFiles.empty() && !Usage.allUsed())
    Unit.markLoadedCode(Loaded, IdleFiles);

  std::vector<Decl *> Idle = Unit.settleIdleDecls();
  Usage.settleDoubts();
  if (!isPrecompiling(Context.getLangOpts()))
    return;
  const SourceManager &Sources = Context.getSourceManager();
  for (Decl *D : Idle) {
    IdleFiles.insert(
        Sources.getFileID(Sources.getExpansionLoc(D->getLocation())));
    for (Decl *Redeclaration : D->redecls())
      Redeclaration->setReferenced(false);
  }
}

} // namespace consthash

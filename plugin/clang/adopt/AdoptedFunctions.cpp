#include "adopt/AdoptedFunctions.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace consthash {

/// As FunctionName::Last would have it. Empty if it cannot be adopted.
static StringRef lastName(const FunctionDecl &Function) {
  if (const IdentifierInfo *Plain = Function.getIdentifier())
    return Plain->getName();
  if (const IdentifierInfo *Suffix = Function.getLiteralIdentifier())
    return Suffix->getName();
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    return Constructor->getParent()->getName();
  return Function.getOverloadedOperator() == OO_Call ? "operator()" : "";
}

static StringRef nameOf(const DeclContext &Scope) {
  return isa<NamespaceDecl, RecordDecl>(Scope)
             ? cast<NamedDecl>(Scope).getName()
             : "";
}

/// Whether a qualified name can leave \p Scope out.
static bool isOptional(const DeclContext &Scope) {
  return Scope.isTransparentContext() || Scope.isInlineNamespace() ||
         (Scope.isNamespace() && nameOf(Scope).empty());
}

static bool isSpelled(const DeclContext &Scope, ArrayRef<StringRef> Names) {
  if (Scope.isTranslationUnit())
    return Names.empty();
  return (!Names.empty() && nameOf(Scope) == Names.back() &&
          isSpelled(*Scope.getParent(), Names.drop_back())) ||
         (isOptional(Scope) && isSpelled(*Scope.getParent(), Names));
}

AdoptedFunctions::AdoptedFunctions(ArrayRef<FunctionName> Names) {
  for (const FunctionName &Name : Names)
    All.push_back({Name});
}

bool AdoptedFunctions::Wanted::isScope(const DeclContext &Scope) const {
  return cast<Decl>(Scope.getRedeclContext())->getCanonicalDecl() == Resolved ||
         isSpelled(Scope, Scopes);
}

bool AdoptedFunctions::isNamedBy(unsigned Index,
                                 const FunctionDecl &Function) const {
  const Wanted &Name = All[Index];
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function)) {
    if (!Name.isConstructor())
      return false;
    InheritedConstructor Inherited = Constructor->getInheritedConstructor();
    return Name.isScope(*Constructor->getParent()) ||
           (Inherited && isNamedBy(Index, *Inherited.getConstructor()));
  }
  // A suffix is written with no namespace wherever its operator is.
  return lastName(Function) == Name.Last &&
         ((Name.Scopes.empty() && Function.getLiteralIdentifier()) ||
          Name.isScope(*Function.getDeclContext()));
}

std::optional<unsigned>
AdoptedFunctions::find(const FunctionDecl &Function) const {
  for (unsigned Index = 0; Index != All.size(); ++Index)
    if (isNamedBy(Index, Function))
      return Index;
  return std::nullopt;
}

bool AdoptedFunctions::hasConstructorOf(const CXXRecordDecl &Class) const {
  return llvm::any_of(All, [&](const Wanted &Name) {
    return Name.isConstructor() && Name.isScope(Class);
  });
}

bool AdoptedFunctions::mayBeDeclared(const ASTContext &Context) const {
  return Context.getExternalSource() ||
         llvm::any_of(All, [&](const Wanted &Name) {
           return Name.Last == "operator()" ||
                  Context.Idents.find(Name.Last) != Context.Idents.end();
         });
}

/// The namespace or class that \p Found is, or is another name for.
static const DeclContext *asScope(const NamedDecl &Found) {
  // This looks through namespace aliases and using-declarations.
  const NamedDecl *Target = Found.getUnderlyingDecl();
  if (const auto *Alias = dyn_cast<TypedefNameDecl>(Target))
    return Alias->getUnderlyingType()->getAsCXXRecordDecl();
  return isa<NamespaceDecl, CXXRecordDecl>(Target) ? cast<DeclContext>(Target)
                                                   : nullptr;
}

static const DeclContext *lookUp(ASTContext &Context,
                                 ArrayRef<StringRef> Names) {
  const DeclContext *Scope = Context.getTranslationUnitDecl();
  for (StringRef Name : Names) {
    auto Found = Scope->getPrimaryContext()->lookup(&Context.Idents.get(Name));
    if (Found.empty() || !(Scope = asScope(*Found.front())))
      return nullptr;
  }
  return Scope;
}

bool AdoptedFunctions::resolveAliases(ASTContext &Context) {
  bool HasNewAlias = false;
  for (Wanted &Name : All) {
    if (Name.Resolved || Name.Scopes.empty() ||
        !Context.getLangOpts().CPlusPlus)
      continue;
    if (const DeclContext *Scope = lookUp(Context, Name.Scopes)) {
      Name.Resolved = cast<Decl>(Scope)->getCanonicalDecl();
      HasNewAlias |= !isSpelled(*Scope, Name.Scopes);
    }
  }
  return HasNewAlias;
}

std::optional<std::string>
AdoptedFunctions::nameIfSimilar(const FunctionDecl &Function) const {
  StringRef Last = lastName(Function);
  if (Last.empty() || llvm::none_of(All, [&](const Wanted &Name) {
        unsigned Limit = std::max<size_t>(2, Name.Last.size() / 3);
        return Name.Last.equals_insensitive(Last) ||
               Name.Last.edit_distance(Last, true, Limit) <= Limit;
      }))
    return std::nullopt;

  std::string Qualified = Last.str();
  if (Function.getLiteralIdentifier())
    return Qualified;
  for (const DeclContext *Scope = Function.getDeclContext();
       !Scope->isTranslationUnit(); Scope = Scope->getParent()) {
    if (isOptional(*Scope))
      continue;
    if (nameOf(*Scope).empty())
      return std::nullopt;
    Qualified.insert(0, (nameOf(*Scope) + "::").str());
  }
  return Qualified;
}

bool isInStandardLibrary(const Decl &D) {
  const auto *Outermost = dyn_cast<NamespaceDecl>(&D);
  for (const DeclContext *Scope = D.getDeclContext(); Scope;
       Scope = Scope->getParent())
    if (Scope->isNamespace())
      Outermost = cast<NamespaceDecl>(Scope);
  return Outermost &&
         (Outermost->getName() == "std" ||
          Outermost->getName() == "__gnu_cxx") &&
         D.getASTContext().getSourceManager().isInSystemHeader(D.getLocation());
}

} // namespace consthash

#include "adopt/PrecompiledSites.h"
#include "clang/AST/ASTContext.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Serialization/ASTReader.h"

using namespace clang;

namespace consthash {

/// The outcome and the function's name follow.
static constexpr llvm::StringLiteral Tag = "<adopted by consthash>";

void exportOutcomes(const AdoptedFunctions &Adopted, ArrayRef<Outcome> Outcomes,
                    ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  TranslationUnitDecl *Unit = Context.getTranslationUnitDecl();
  for (unsigned I = 0; I != Adopted.size(); ++I)
    Unit->addDecl(PragmaCommentDecl::Create(
        Context, Unit, Sources.getLocForStartOfFile(Sources.getMainFileID()),
        PCK_User,
        (Tag + Twine(static_cast<char>(Outcomes[I])) + Adopted.written(I))
            .str()));
}

void PrecompiledSites::importOutcome(const Decl &D, CompilerInstance &Compiler,
                                     const AdoptedFunctions &Adopted,
                                     MutableArrayRef<Outcome> Outcomes) {
  const auto *Comment = dyn_cast<PragmaCommentDecl>(&D);
  StringRef Rest = Comment ? Comment->getArg() : "";
  if (!Rest.consume_front(Tag))
    return;
  for (unsigned I = 0; I != Adopted.size(); ++I) {
    if (Rest.substr(1) != Adopted.written(I))
      continue;
    Outcomes[I] = std::max(Outcomes[I], static_cast<Outcome>(Rest.front()));
    if (auto Reader = Compiler.getASTReader())
      Searched.insert({Reader->getOwningModuleFile(&D), I});
  }
}

std::vector<Decl *>
PrecompiledSites::unsearchedDecls(CompilerInstance &Compiler,
                                  const AdoptedFunctions &Adopted,
                                  bool All) const {
  std::vector<Decl *> Found;
  auto Reader = Compiler.getASTReader();
  if (!Reader)
    return Found;
  for (serialization::ModuleFile &File : Reader->getModuleManager()) {
    bool WasSearched = !All;
    for (unsigned I = 0; I != Adopted.size(); ++I)
      WasSearched &= Searched.count({&File, I}) != 0;
    if (WasSearched)
      continue;
    // The members of a namespace are in this list too.
    for (const Decl *D : Reader->getModuleFileLevelDecls(File))
      if (!isa<NamespaceDecl>(D))
        Found.push_back(const_cast<Decl *>(D));
  }
  return Found;
}

std::vector<std::string> precompiledFiles(CompilerInstance &Compiler) {
  std::vector<std::string> Paths;
  if (auto Reader = Compiler.getASTReader())
    for (const serialization::ModuleFile &File : Reader->getModuleManager())
      Paths.push_back(File.FileName);
  return Paths;
}

} // namespace consthash

#include "Action.h"
#include "Compat.h"
#include "Diagnostics.h"
#include "Folder.h"
#include "LinkCheck.h"
#include "Precompiled.h"
#include "UsedNames.h"
#include "checks/Checks.h"
#include "clang/Frontend/CompilerInstance.h"

using namespace clang;

namespace consthash {
namespace {

class Consumer : public ASTConsumer, ASTDeserializationListener {
public:
  Consumer(CompilerInstance &Compiler, Options Enabled)
      : Compiler(Compiler), Enabled(Enabled),
        Folding(Folder::attach(Compiler.getPreprocessor())) {}

  ASTDeserializationListener *GetASTDeserializationListener() override {
    return this;
  }

  void DeclRead(compat::DeclID, const Decl *D) override {
    if (canBeLeftOut(*D))
      LoadedDecls.push_back(D);
  }

  void HandleInterestingDecl(DeclGroupRef Group) override {
    for (const Decl *D : Group)
      importNames(*D, Compiler, Folding.names());
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    Folding.finish();
    if (Compiler.getDiagnostics().hasUncompilableErrorOccurred())
      return;

    Preprocessor &PP = Compiler.getPreprocessor();
    bool SawEveryName = true;
    if (PP.isMacroDefined("CONSTHASH_PLUGIN"))
      runChecks(Context, PP, Enabled);
    else
      SawEveryName = !warnIfPrecompiledWithoutPlugin(PP);

    UnitNames &Names = Folding.names();
    bool Precompiling = isPrecompiling(Context.getLangOpts());
    bool Linking = Enabled.LinkCheck && canCheckAtLink(Compiler);
    if (Precompiling || Linking)
      markUsedNames(Context, LoadedDecls, Names);
    if (Precompiling)
      exportNames(Names, Context);
    if (Linking)
      addLinkCheck(Compiler, Names, Enabled.Mark && SawEveryName);
  }

private:
  CompilerInstance &Compiler;
  Options Enabled;
  Folder &Folding;
  std::vector<const Decl *> LoadedDecls;
};

} // namespace

bool Action::ParseArgs(const CompilerInstance &Compiler,
                       const std::vector<std::string> &Arguments) {
  for (const std::string &Argument : Arguments) {
    if (Argument == "no-link-check")
      Enabled.LinkCheck = false;
    else if (Argument == "mark")
      Enabled.Mark = true;
    else if (Argument == "no-runtime-literal")
      Enabled.RuntimeLiteral = false;
    else if (Argument == "no-mixed-hash")
      Enabled.MixedHash = false;
    else
      reportError(Compiler.getDiagnostics(), {},
                  "unknown consthash option " + quoteText(Argument) +
                      "; the options are no-link-check, no-runtime-literal "
                      "and no-mixed-hash");
  }
  // False would turn folding off, and bury that error under others.
  return true;
}

std::unique_ptr<ASTConsumer>
Action::CreateASTConsumer(CompilerInstance &Compiler, StringRef) {
  return std::make_unique<Consumer>(Compiler, Enabled);
}

} // namespace consthash

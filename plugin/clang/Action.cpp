#include "Action.h"
#include "Compat.h"
#include "Diagnostics.h"
#include "LinkCheck.h"
#include "MacroSwap.h"
#include "Precompiled.h"
#include "UsedNames.h"
#include "adopt/Adopter.h"
#include "checks/Checks.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace consthash {

/// Whether the input has been through a preprocessor that left no list of
/// names.
static bool isUnlistedPreprocessed(const CompilerInstance &Compiler,
                                   const UnitNames &Names) {
  return Compiler.getFrontendOpts().DashX.isPreprocessed() &&
         !Names.HasPreprocessedList;
}

/// Where our macros were expanded out of the plugin's sight, the header's own
/// form served. Its values are right, but we have not seen those names.
static bool warnOfUnseenNames(const CompilerInstance &Compiler,
                              const UnitNames &Names) {
  Preprocessor &PP = Compiler.getPreprocessor();
  const SourceManager &Sources = PP.getSourceManager();
  const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo("CONSTHASH"));
  if (!Macro || !Sources.isLoadedSourceLocation(Macro->getDefinitionLoc()))
    return false;
  StringRef Message;
  if (!PP.isMacroDefined("CONSTHASH_PLUGIN"))
    Message = "<consthash/consthash.h> was precompiled without the consthash "
              "plugin, so names here are not checked for collisions; "
              "precompile it with -fplugin too";
  else if (isUnlistedPreprocessed(Compiler, Names))
    Message = "this file was preprocessed where the consthash plugin did not "
              "run, so names here are not checked for collisions; include "
              "<consthash/consthash.h> itself before any module that has it";
  else
    return false;
  reportWarning(PP.getDiagnostics(),
                Sources.getLocForStartOfFile(Sources.getMainFileID()), Message);
  return true;
}

namespace {

class Consumer : public ASTConsumer, ASTDeserializationListener {
public:
  Consumer(CompilerInstance &Compiler, Options Enabled)
      : Compiler(Compiler), Enabled(std::move(Enabled)),
        Swap(MacroSwap::attach(Compiler.getPreprocessor())),
        Names(Swap.names()) {}

  /// The result must come before this consumer.
  std::unique_ptr<Adopter> createAdopter() {
    std::unique_ptr<Adopter> Created =
        Adopter::create(Compiler, Enabled, Names);
    Adoption = Created.get();
    Used.NameOfCall = [this](const Expr &E) { return Adoption->nameOf(E); };
    return Created;
  }

  ASTDeserializationListener *GetASTDeserializationListener() override {
    return this;
  }

  void DeclRead(compat::DeclID, const Decl *D) override { Used.noteLoaded(*D); }

  void HandleInterestingDecl(DeclGroupRef Group) override {
    for (const Decl *D : Group)
      importNames(*D, Compiler, Names, Used.IdleFiles);
  }

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    for (const Decl *D : Group)
      Used.noteDefinition(*D);
    return true;
  }

  void HandleTagDeclDefinition(TagDecl *D) override { Used.noteDefinition(*D); }

  void HandleCXXStaticMemberVarInstantiation(VarDecl *D) override {
    Used.noteDefinition(*D);
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    if (Enabled.ReportsSites)
      return;
    Swap.finish();
    if (Compiler.getDiagnostics().hasUncompilableErrorOccurred())
      return;

    Preprocessor &PP = Compiler.getPreprocessor();
    if (PP.isMacroDefined("CONSTHASH_PLUGIN"))
      runChecks(Context, PP, Enabled, Adoption);
    bool SawEveryName = !warnOfUnseenNames(Compiler, Names) &&
                        !isUnlistedPreprocessed(Compiler, Names);

    bool Precompiling = isPrecompiling(Context.getLangOpts());
    bool Linking = Enabled.LinkCheck && canCheckAtLink(Compiler);
    if (Precompiling || Linking)
      Used.analyse(Context, Names.Usage);
    if (Precompiling)
      exportNames(Names, Used.IdleFiles, Context);
    if (!Linking)
      return;
    std::vector<std::string> Notes;
    if (Enabled.Mark && Adoption)
      Notes = Adoption->foundMarks();
    if (Enabled.Mark && SawEveryName &&
        (!Adoption || Adoption->evaluatedEverySite()))
      Notes.emplace_back(MarkSymbol);
    addLinkCheck(Compiler, Names, std::move(Notes));
  }

private:
  CompilerInstance &Compiler;
  Options Enabled;
  MacroSwap &Swap;
  UnitNames &Names;
  UsedNames Used;
  /// Null unless a function is adopted.
  Adopter *Adoption = nullptr;
};

} // namespace

bool Action::ParseArgs(const CompilerInstance &Compiler,
                       const std::vector<std::string> &Arguments) {
  for (StringRef Argument : Arguments) {
    StringRef Check = Argument;
    if (Argument == "no-link-check")
      Enabled.LinkCheck = false;
    else if (Argument == "mark")
      Enabled.Mark = true;
    else if (Argument == "has-hasher")
      Enabled.HasHasher = true;
    else if (Argument == "report-sites")
      Enabled.ReportsSites = true;
    else if (Argument.consume_front("adopt="))
      Enabled.Adopted.push_back(Argument.str());
    else if (Check.consume_front("no-") &&
             llvm::is_contained(checkNames(), Check))
      Enabled.SkippedChecks.insert(Check);
    else
      reportError(Compiler.getDiagnostics(), {},
                  "unknown consthash option " + quoteText(Argument) +
                      "; the options are no-link-check, no-" +
                      llvm::join(checkNames(), ", no-") +
                      ", adopt=FUNCTION, has-hasher and mark");
  }
  // False would turn folding off, and bury that error under others.
  return true;
}

std::unique_ptr<ASTConsumer>
Action::CreateASTConsumer(CompilerInstance &Compiler, StringRef) {
  auto Main = std::make_unique<Consumer>(Compiler, Enabled);
  if (Enabled.Adopted.empty())
    return Main;
  std::vector<std::unique_ptr<ASTConsumer>> Both;
  Both.push_back(Main->createAdopter());
  Both.push_back(std::move(Main));
  return std::make_unique<MultiplexConsumer>(std::move(Both));
}

} // namespace consthash

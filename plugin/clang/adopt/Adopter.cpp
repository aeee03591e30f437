#include "adopt/Adopter.h"
#include "Diagnostics.h"
#include "adopt/PrecompiledSites.h"
#include "adopt/SiteSearch.h"
#include "names/AdoptionReport.h"
#include "clang/AST/ASTMutationListener.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace consthash {
namespace {

class UnitAdopter final : public Adopter, SiteSearch, ASTMutationListener {
public:
  UnitAdopter(CompilerInstance &Compiler, const Options &Enabled,
              ArrayRef<FunctionName> Functions, UnitNames &Names)
      : Compiler(Compiler), Enabled(Enabled), Adopted(Functions), Names(Names),
        Outcomes(Functions.size(), Outcome::Sought) {
    // The static analyzer knows nothing of a folded call.
    Folds = !Enabled.ReportsSites &&
            Compiler.getFrontendOpts().ProgramAction != frontend::RunAnalysis;
  }

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    for (Decl *D : Group)
      handle(*D);
    return true;
  }
  void HandleTagDeclDefinition(TagDecl *D) override;
  void HandleCXXStaticMemberVarInstantiation(VarDecl *D) override {
    handle(*D);
  }
  void HandleInterestingDecl(DeclGroupRef Group) override {
    for (const Decl *D : Group)
      Loaded.importOutcome(*D, Compiler, Adopted, Outcomes);
  }
  void HandleTranslationUnit(ASTContext &Context) override;

  ASTMutationListener *GetASTMutationListener() override { return this; }
  void DefaultArgumentInstantiated(const ParmVarDecl *D) override {
    handle(const_cast<ParmVarDecl &>(*D));
  }
  void DefaultMemberInitializerInstantiated(const FieldDecl *D) override {
    handle(const_cast<FieldDecl &>(*D));
  }

  bool isAdopted(const FunctionDecl &Function) const override {
    return Adopted.find(Function).has_value();
  }
  std::optional<Name> nameOf(const Expr &Call) override;
  bool evaluatedEverySite() const override {
    return !llvm::is_contained(Outcomes, Outcome::Unevaluated);
  }
  std::vector<std::string> foundMarks() const override;

private:
  bool isWorthSearching(const Decl &D) const;
  void handle(Decl &D);
  bool meetFunction(const FunctionDecl &Function) override;
  void meetCall(const AdoptedCall &Call, bool IsConstant) override;
  Sites &sites() override {
    return Known ? *Known : Known.emplace(Adopted, Compiler.getSema());
  }
  void enter(const AdoptedCall &Call, bool IsConstant);
  void addToReport(const AdoptedCall &Call, bool IsConstant);
  void warnUnevaluated(const AdoptedCall &Call);
  void printReport();

  CompilerInstance &Compiler;
  const Options &Enabled;
  AdoptedFunctions Adopted;
  UnitNames &Names;
  std::optional<Sites> Known;
  PrecompiledSites Loaded;
  /// One for each function.
  std::vector<Outcome> Outcomes;
  llvm::SmallDenseSet<unsigned> Warned, Refused;
  /// A template and its instances share their sites, and so a place has one
  /// entry for each value, or 0.
  llvm::DenseSet<std::pair<SourceLocation, uint64_t>> Entered;
  /// Sites with no value so far, and whether each is constant. The function may
  /// be defined further down.
  std::vector<std::pair<const Expr *, bool>> Waiting;
  bool HasNewAlias = false;
  AdoptionReport Report;
};

} // namespace

bool UnitAdopter::isWorthSearching(const Decl &D) const {
  // A report also counts the calls that a container makes, and looks for the
  // function that a mistyped name may mean.
  return Enabled.ReportsSites ||
         (Adopted.mayBeDeclared(D.getASTContext()) && !isInStandardLibrary(D));
}

void UnitAdopter::handle(Decl &D) {
  if (!isWorthSearching(D))
    return;
  ASTContext &Context = D.getASTContext();
  // Calls that came before an alias were passed over. They can be searched
  // again once the parser is between declarations.
  HasNewAlias |= Adopted.resolveAliases(Context);
  const Sema &Semantics = Compiler.getSema();
  if (Semantics.CurContext && Semantics.CurContext->isTranslationUnit() &&
      !Semantics.inTemplateInstantiation() && std::exchange(HasNewAlias, false))
    for (Decl *Earlier : Context.getTranslationUnitDecl()->noload_decls())
      if (!Earlier->isFromASTFile())
        searchWithInstances(*Earlier);
  search(D);
}

void UnitAdopter::HandleTagDeclDefinition(TagDecl *D) {
  auto *Class = dyn_cast<CXXRecordDecl>(D);
  if (Class && Class->getTemplateInstantiationPattern() && isWorthSearching(*D))
    searchInstance(*Class);
}

bool UnitAdopter::meetFunction(const FunctionDecl &Function) {
  bool IsAdopted = false;
  for (unsigned I = 0; I != Adopted.size(); ++I) {
    if (!Adopted.isNamedBy(I, Function))
      continue;
    IsAdopted = true;
    if (Outcomes[I] == Outcome::Sought && mayTakeText(Function, Adopted))
      Outcomes[I] = Outcome::Found;
  }
  if (Enabled.ReportsSites && llvm::is_contained(Outcomes, Outcome::Sought) &&
      !Function.isImplicit() && !isInStandardLibrary(Function))
    if (std::optional<std::string> Similar = Adopted.nameIfSimilar(Function))
      Report.Similar.insert(std::move(*Similar));
  return IsAdopted;
}

void UnitAdopter::meetCall(const AdoptedCall &Call, bool IsConstant) {
  Outcomes[Call.Function] = std::max(Outcomes[Call.Function], Outcome::Found);
  if (Call.isSite() && !Call.Member->Own) {
    if (Refused.insert(Call.Function).second)
      reportError(Compiler.getDiagnostics(), Call.Call->getExprLoc(),
                  "cannot adopt '" + Adopted.written(Call.Function) +
                      "': " + Call.Member->Fault);
  } else if (Call.isSite() && !Call.hasValue()) {
    Waiting.emplace_back(Call.Call, IsConstant);
  } else {
    enter(Call, IsConstant);
  }
}

void UnitAdopter::enter(const AdoptedCall &Call, bool IsConstant) {
  SourceLocation Place = Call.Call->getExprLoc();
  // The command merges what a report repeats.
  if (Enabled.ReportsSites)
    return addToReport(Call, IsConstant);
  if (Call.hasValue()) {
    if (Name N = Call.name(IsConstant); Entered.insert({Place, N.Value}).second)
      Names.record(N, Place);
  } else if (Call.isSite()) {
    Outcomes[Call.Function] = Outcome::Unevaluated;
    warnUnevaluated(Call);
  }
}

void UnitAdopter::warnUnevaluated(const AdoptedCall &Call) {
  if (!Enabled.HasHasher && !Warned.contains(Call.Function) &&
      reportWarning(Compiler.getDiagnostics(), Call.Call->getExprLoc(),
                    "cannot evaluate '" + Adopted.written(Call.Function) +
                        "', so its names are neither folded nor checked: " +
                        Call.Value->Obstacle +
                        "; consthash scan can check them with --hasher"))
    Warned.insert(Call.Function);
}

void UnitAdopter::addToReport(const AdoptedCall &Call, bool IsConstant) {
  const SourceManager &Sources = Compiler.getSourceManager();
  PresumedLoc Place =
      Sources.getPresumedLoc(Sources.getFileLoc(Call.Call->getExprLoc()));
  ReportedCall &Added = Report.Calls.emplace_back();
  Added.Function = Call.Function;
  if (Place.isValid()) {
    Added.File = Place.getFilename();
    Added.Line = Place.getLine();
    Added.Column = Place.getColumn();
  }
  if (!Call.isSite())
    return;
  Added.Own = Call.Member->Own;
  Added.Text = Call.Text;
  if (Call.hasValue())
    Added.Value = Call.name(IsConstant).Value;
  else
    Added.Obstacle = Call.Value->Obstacle;
}

void UnitAdopter::printReport() {
  for (unsigned I = 0; I != Outcomes.size(); ++I)
    if (Outcomes[I] != Outcome::Sought)
      Report.Found.insert(I);
  const SourceManager &Sources = Compiler.getSourceManager();
  for (const auto &File :
       llvm::make_range(Sources.fileinfo_begin(), Sources.fileinfo_end()))
    Report.Files.insert(File.second->Filename.str());
  for (std::string &File : precompiledFiles(Compiler))
    Report.Files.insert(std::move(File));
  Report.IncludesOurHeader =
      Compiler.getPreprocessor().isMacroDefined("CONSTHASH");
  llvm::outs() << Report.print();
  llvm::outs().flush();
}

void UnitAdopter::HandleTranslationUnit(ASTContext &Context) {
  Adopted.resolveAliases(Context);
  for (Decl *D :
       Loaded.unsearchedDecls(Compiler, Adopted, Enabled.ReportsSites))
    if (!isInStandardLibrary(*D))
      searchWithInstances(*D);

  // Evaluating may instantiate more.
  for (size_t I = 0; I != Waiting.size(); ++I) {
    auto [Call, IsConstant] = Waiting[I];
    enter(*sites().read(*Call), IsConstant);
  }

  if (Enabled.ReportsSites)
    printReport();
  else if (isPrecompiling(Context.getLangOpts()))
    exportOutcomes(Adopted, Outcomes, Context);
}

std::optional<Name> UnitAdopter::nameOf(const Expr &Call) {
  std::optional<AdoptedCall> Site = sites().read(Call);
  if (!Site || !Site->hasValue())
    return std::nullopt;
  Name N = Site->name(/*IsConstant=*/true);
  N.Text = "";
  return N;
}

std::vector<std::string> UnitAdopter::foundMarks() const {
  std::vector<std::string> Marks;
  for (unsigned I = 0; I != Outcomes.size(); ++I)
    if (Outcomes[I] != Outcome::Sought)
      Marks.push_back(foundMark(Adopted.written(I)));
  return Marks;
}

std::unique_ptr<Adopter> Adopter::create(CompilerInstance &Compiler,
                                         const Options &Enabled,
                                         UnitNames &Names) {
  std::vector<FunctionName> Functions;
  for (const std::string &Written : Enabled.Adopted) {
    if (Expected<FunctionName> Parsed = FunctionName::parse(Written))
      Functions.push_back(*Parsed);
    else
      reportError(Compiler.getDiagnostics(), {}, toString(Parsed.takeError()));
  }
  return std::make_unique<UnitAdopter>(Compiler, Enabled, Functions, Names);
}

} // namespace consthash

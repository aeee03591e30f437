// `consthash scan`: checks the names of code, lists and assets together.

#include "tool/ListOptions.h"
#include "tool/Subcommands.h"
#include "tool/adopt/ListedNames.h"
#include "tool/catalog/Database.h"
#include "tool/catalog/EarlierNames.h"
#include "tool/catalog/MustExist.h"
#include "tool/io/AtomicFile.h"
#include "tool/scan/CodeScan.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace consthash {

static constexpr Option MustExistOption = {
    "--must-exist", "GLOB", "names in code that match must be listed", true};
static constexpr Option EarlierOption = {
    "--db", "DATABASE", "an earlier release's names, whose values stay taken",
    true};
static constexpr Option OutputOption = {
    "-o", "DATABASE", "write every name to this file, for decode", false};
static constexpr Option BuildOption = {
    "-p", "BUILD_DIR", "scan the entries of its compile_commands.json", false};
static constexpr Option OnlyOption = {
    "--only", "LIST", "only the objects or sources in this file", true};
static constexpr Option AdoptOption = {
    "--adopt", "FUNCTION", "check the calls of a project's own hash too", true};
static constexpr Option HasherOption = {
    "--hasher", "COMMAND", "the project's program that runs that hash", false};
static constexpr Option UncheckedOption = {
    "--unchecked", nullptr, "show each adopted call that names nothing", false};

static Error checkUsage(const Arguments &Args) {
  if (!Args.Operands.empty())
    return errorAt({}, "unexpected argument " +
                           quoteText(Args.Operands.front()) +
                           "; a compiler command goes after --, and a glob "
                           "needs quotes");
  if (Args.has(BuildOption) && !Args.Rest.empty())
    return errorAt({}, "scan takes -p or a compiler command, not both");
  if (Args.has(OnlyOption) && !Args.has(BuildOption))
    return errorAt({}, "--only needs -p");
  for (const Option &Dependent : {HasherOption, UncheckedOption})
    if (Args.has(Dependent) && !Args.has(AdoptOption))
      return errorAt({}, Twine(Dependent.Spelling) + " needs --adopt");
  if (!Args.has(BuildOption) && Args.Rest.empty() && !Args.has(NamesOption) &&
      !Args.has(AssetsOption))
    return errorAt({}, "scan needs -p, a compiler command after --, --names "
                       "or --assets");
  for (StringRef List : Args.values(NamesOption))
    if (sys::fs::equivalent(List, Args.value(OutputOption)))
      return errorAt({List}, "the database would overwrite this list");
  return Error::success();
}

/// A database that is kept among the assets would list itself from the second
/// run on.
static void leaveOutDatabase(NameSources &Listed, StringRef Database) {
  StringRef FileName = sys::path::filename(Database);
  erase_if(Listed.Names, [&](const ListedName &Entry) {
    return Entry.isAsset() && sys::path::filename(Entry.Text) == FileName &&
           sys::fs::equivalent(Entry.Where.File, Database);
  });
}

static Expected<SourceList> listSources(const Arguments &Args) {
  if (!Args.Rest.empty())
    return listCommand(Args.Rest);
  if (!Args.has(BuildOption))
    return SourceList();
  std::vector<StringRef> Only = Args.values(OnlyOption);
  return listBuildFolder(Args.value(BuildOption),
                         std::vector<std::string>(Only.begin(), Only.end()));
}

/// Also takes each source that cannot use HASH out of \p Sources, so that a
/// project with only its own hash is read once.
static Expected<AdoptedNames> adopt(const Arguments &Args, SourceList &Sources,
                                    const NameSources &Listed, Catalog &All) {
  Adoption Adopted = {{}, Args.value(HasherOption).str()};
  for (StringRef Function : Args.values(AdoptOption))
    if (!is_contained(Adopted.Functions, Function))
      Adopted.Functions.push_back(Function.str());
  if (Adopted.Functions.empty())
    return AdoptedNames();
  Expected<AdoptedNames> Names = scanAdoptedWithLists(
      Adopted, Sources, Listed, !Args.has(algorithmOption()), All);
  if (!Names)
    return Names;
  if (!Sources.Jobs.empty())
    Names->showTallies(Args.has(UncheckedOption));
  std::vector<SourceJob> Jobs = std::exchange(Sources.Jobs, {});
  for (size_t I = 0; I != Jobs.size(); ++I)
    if (Names->IncludesOurHeader[I])
      Sources.Jobs.push_back(std::move(Jobs[I]));
  return Names;
}

static Expected<int> runScan(const Arguments &Args) {
  if (Error Failure = checkUsage(Args))
    return Failure;
  NameSources Listed;
  if (Error Failure = readListedNames(Args, Listed))
    return Failure;
  if (Args.has(OutputOption))
    leaveOutDatabase(Listed, Args.value(OutputOption));
  if (Args.has(HasherOption) && !Args.has(algorithmOption()))
    Listed.Algo = nullptr;

  EarlierNames Earlier;
  for (StringRef Path : Args.values(EarlierOption))
    if (Error Failure = Earlier.load(Path))
      return Failure;

  // Code comes last, so that it gets the error when it collides with an asset.
  Catalog All(Listed);
  MustExist Required(All);
  for (StringRef Glob : Args.values(MustExistOption))
    if (Error Failure = Required.addGlob(Glob))
      return Failure;
  Expected<SourceList> Sources = listSources(Args);
  if (!Sources)
    return Sources.takeError();
  Expected<AdoptedNames> Adopted = adopt(Args, *Sources, Listed, All);
  if (!Adopted)
    return Adopted.takeError();
  Expected<CodeNames> Code = scanSources(*Sources);
  if (!Code)
    return Code.takeError();
  for (const NameUse &Use : Code->Uses)
    All.add(Use.Used, {Use.File, Use.Line});
  for (const AdoptedUse &Use : Adopted->Distinct)
    All.add(Use.Used, Use.Where);
  for (const AllowedPair &Pair : Code->Allowed)
    All.Table.allow(Pair.First, Pair.Second);

  bool HasFindings = All.reportClashes() || Adopted->HasFindings;
  HasFindings |= Code->reportUnseenPairs();
  HasFindings |= Earlier.reportTakenValues(All);
  for (const NameUse &Use : Code->Uses)
    HasFindings |= Required.reportIfMissing(Use.Used, {Use.File, Use.Line});
  for (const AdoptedUse &Use : Adopted->Distinct)
    HasFindings |=
        Required.reportIfMissing(Use.Used, Use.Where, /*IsAdopted=*/true);

  auto Write = [&](raw_ostream &Out) {
    if (Args.has(EarlierOption))
      writeDatabase(Out, Earlier.mergedWith(All.Table).names());
    else
      writeDatabase(Out, All.Table.names());
  };
  if (Args.has(OutputOption))
    if (Error Failure = writeAtomically(Args.value(OutputOption), Write))
      return Failure;
  return HasFindings ? ExitFindings : ExitClean;
}

static const Option Options[] = {
    algorithmOption(), NamesOption,  AssetsOption,   MustExistOption,
    EarlierOption,     OutputOption, BuildOption,    OnlyOption,
    AdoptOption,       HasherOption, UncheckedOption};

const Subcommand ScanCommand = {
    "scan",
    "[-a ALGORITHM] [--names FILE] [--assets DIR]\n"
    "           [--must-exist GLOB] [--db DATABASE] [-o DATABASE]\n"
    "           [--adopt FUNCTION [--hasher COMMAND] [--unchecked]]\n"
    "           [-p BUILD_DIR [--only LIST] | -- COMPILER ARGUMENTS...]",
    "Check the names in a project's code, lists and assets.", Options, runScan};

} // namespace consthash

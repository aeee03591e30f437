// `consthash scan`: checks the names of code, lists and assets together.

#include "tool/ListOptions.h"
#include "tool/Subcommands.h"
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

static Expected<CodeNames> scanCode(const Arguments &Args) {
  if (!Args.Rest.empty())
    return scanCommand(Args.Rest);
  if (!Args.has(BuildOption))
    return CodeNames();
  std::vector<StringRef> Only = Args.values(OnlyOption);
  return scanBuildFolder(Args.value(BuildOption),
                         std::vector<std::string>(Only.begin(), Only.end()));
}

static Expected<int> runScan(const Arguments &Args) {
  if (Error Failure = checkUsage(Args))
    return Failure;
  NameSources Listed;
  if (Error Failure = readListedNames(Args, Listed))
    return Failure;
  if (Args.has(OutputOption))
    leaveOutDatabase(Listed, Args.value(OutputOption));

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
  Expected<CodeNames> Code = scanCode(Args);
  if (!Code)
    return Code.takeError();
  for (const NameUse &Use : Code->Uses)
    All.add(Use.Used, {Use.File, Use.Line});
  for (const AllowedPair &Pair : Code->Allowed)
    All.Table.allow(Pair.First, Pair.Second);

  bool HasFindings = All.reportClashes();
  HasFindings |= Earlier.reportTakenValues(All);
  for (const NameUse &Use : Code->Uses)
    HasFindings |= Required.reportIfMissing(Use.Used, {Use.File, Use.Line});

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

static const Option Options[] = {algorithmOption(), NamesOption,   AssetsOption,
                                 MustExistOption,   EarlierOption, OutputOption,
                                 BuildOption,       OnlyOption};

const Subcommand ScanCommand = {
    "scan",
    "[-a ALGORITHM] [--names FILE] [--assets DIR]\n"
    "           [--must-exist GLOB] [--db DATABASE] [-o DATABASE]\n"
    "           [-p BUILD_DIR [--only LIST] | -- COMPILER ARGUMENTS...]",
    "Check the names in a project's code, lists and assets.", Options, runScan};

} // namespace consthash

// `consthash check`: the steps that consthash_enable adds to a CMake build.

#include "tool/Subcommands.h"
#include "tool/check/BuildCheck.h"
#include "tool/driver/Words.h"
#include "tool/io/Report.h"

using namespace llvm;

namespace consthash {

static constexpr Option LinkOption = {
    "--link", "TARGET", "check what the command links, then run it", false};
static constexpr Option ListOption = {
    "--list", "TARGET", "list the objects that it is checked with", false};
static constexpr Option FileOption = {
    "--file", "FILE", "what the link makes, or where the list goes", false};

/// There is a manifest for each configuration, and the file that a link makes
/// tells which one it belongs to.
static Expected<int> runOnTarget(const Arguments &Args, StringRef Name) {
  StringRef File = Args.value(FileOption);
  for (StringRef Path : Args.Operands) {
    Expected<std::unique_ptr<Manifest>> Build = Manifest::read(Path);
    if (!Build)
      return Build.takeError();
    const Target *Found = (*Build)->findByName(Name);
    if (!Found || (Args.Operands.size() > 1 &&
                   Found->File != absolutePath(Found->Folder, File)))
      continue;
    if (Args.has(ListOption))
      return listObjects(**Build, *Found, File);
    return checkLink(
        **Build, *Found,
        std::vector<std::string>(Args.Rest.begin(), Args.Rest.end()));
  }
  return errorAt({}, "no manifest has the target " + quoteText(Name) +
                         "; run CMake again");
}

static Expected<int> run(const Arguments &Args) {
  bool IsLink = Args.has(LinkOption), IsList = Args.has(ListOption);
  if (Args.Operands.empty() || (!IsLink && Args.Operands.size() > 1) ||
      (IsLink && IsList) || IsLink == Args.Rest.empty() ||
      (IsLink || IsList) != Args.has(FileOption))
    return errorAt({}, "check takes the arguments that consthash_enable gives "
                       "it; see consthash check --help");
  if (IsLink || IsList)
    return runOnTarget(Args, Args.value(IsLink ? LinkOption : ListOption));

  Expected<std::unique_ptr<Manifest>> Build = Manifest::read(Args.Operands[0]);
  if (!Build)
    return Build.takeError();
  return checkBuild(**Build);
}

static const Option Options[] = {LinkOption, ListOption, FileOption};

const Subcommand CheckCommand = {
    "check",
    "MANIFEST\n"
    "       consthash check MANIFEST... --link TARGET --file FILE -- "
    "COMMAND...\n"
    "       consthash check MANIFEST --list TARGET --file FILE",
    "Check the objects of a CMake build. consthash_enable runs this.", Options,
    run};

} // namespace consthash

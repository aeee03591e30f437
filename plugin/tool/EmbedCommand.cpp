// `consthash embed`: turns name databases into the source of consthash_name.

#include "tool/Subcommands.h"
#include "tool/catalog/Database.h"
#include "tool/embed/NamesSource.h"
#include "tool/io/AtomicFile.h"
#include "tool/io/Report.h"

using namespace llvm;

namespace consthash {

static constexpr Option DatabaseOption = {
    "--db", "DATABASE", "a file from consthash scan -o", true};
static constexpr Option OutputOption = {"-o", "FILE", "the C source to write",
                                        false};
static constexpr Option Options[] = {DatabaseOption, OutputOption};

static Expected<int> runEmbed(const Arguments &Args) {
  if (!Args.Operands.empty() || !Args.Rest.empty())
    return errorAt({}, "embed takes only --db and -o");
  if (!Args.has(DatabaseOption) || !Args.has(OutputOption))
    return errorAt({}, "embed needs --db and -o");

  NameTable Known;
  for (StringRef Path : Args.values(DatabaseOption))
    if (Error Failure = loadDatabase(Path, Known))
      return Failure;
  if (Error Failure =
          writeAtomically(Args.value(OutputOption), [&](raw_ostream &Out) {
            writeNamesSource(Out, Known.names());
          }))
    return Failure;
  return ExitClean;
}

const Subcommand EmbedCommand = {
    "embed", "--db DATABASE -o FILE",
    "Write the C source that gives consthash_name its names.", Options,
    runEmbed};

} // namespace consthash

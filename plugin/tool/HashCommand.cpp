// `consthash hash`: the value of each name given.

#include "tool/ListOptions.h"
#include "tool/Subcommands.h"
#include "tool/catalog/Catalog.h"

using namespace llvm;

namespace consthash {

static Expected<int> runHash(const Arguments &Args) {
  NameSources Listed;
  uint32_t Position = 0;
  for (const char *Text : concat<const char *const>(Args.Operands, Args.Rest))
    Listed.Names.push_back({Text, {"<command line>", ++Position}});
  if (Listed.Names.empty() && !Args.has(NamesOption) && !Args.has(AssetsOption))
    return errorAt({}, "hash needs a name, --names or --assets");
  if (Error Failure = readListedNames(Args, Listed))
    return Failure;

  raw_ostream &Out = outs();
  Out.SetBufferSize(1 << 16);
  Catalog All(Listed, [&](const Name &Hashed) {
    Out << Hashed.hex().str() << '\t';
    printEscaped(Out, Hashed.Text);
    Out << '\n';
  });
  Out.flush();
  return All.reportClashes() ? ExitFindings : ExitClean;
}

static const Option Options[] = {algorithmOption(), NamesOption, AssetsOption};

const Subcommand HashCommand = {
    "hash", "[-a ALGORITHM] [NAME...] [--names FILE] [--assets DIR]",
    "Print the value of each name, and report collisions among them.", Options,
    runHash};

} // namespace consthash

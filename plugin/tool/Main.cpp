// Finds the subcommand, and answers --help and --version for all of them.

#include "tool/Subcommands.h"
#include "tool/io/Report.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace consthash;

static const Subcommand *const Subcommands[] = {&HashCommand,   &ScanCommand,
                                                &DecodeCommand, &EmbedCommand,
                                                &LaunchCommand, &CheckCommand};

static ExitStatus printVersion() {
  outs() << "consthash " CONSTHASH_VERSION "\n";
  return ExitClean;
}

static ExitStatus printOverview() {
  outs() << "usage: consthash COMMAND [ARGUMENTS...]\n\n";
  for (const Subcommand *Command : Subcommands)
    outs() << "  " << left_justify(Command->Name, 8) << Command->Summary
           << '\n';
  outs() << "\nEach command has its own --help. The exit status is 0 when "
            "clean, 1 for\nfindings, and 2 when the job could not be done.\n";
  return ExitClean;
}

static ExitStatus printHelp(const Subcommand &Command) {
  outs() << "usage: consthash " << Command.Name << ' ' << Command.Synopsis
         << "\n\n"
         << Command.Summary << "\n\n";
  auto PrintRow = [](const Twine &Usage, const Twine &Help) {
    outs() << "  " << left_justify(Usage.str(), 19) << Help << '\n';
  };
  for (const Option &Known : Command.Options)
    PrintRow(Twine(Known.Spelling) + " " +
                 (Known.ValueName ? Known.ValueName : ""),
             Twine(Known.Help) + (Known.MayRepeat ? " (may repeat)" : ""));
  PrintRow("--help", "show this text");
  PrintRow("--version", "show the version");
  return ExitClean;
}

static Expected<int> run(const Subcommand &Command,
                         ArrayRef<const char *> Words) {
  // Options after the compiler's name are the compiler's.
  Expected<Arguments> Args = Arguments::parse(
      Words, Command.Options, /*EndsAtOperand=*/&Command == &LaunchCommand);
  if (!Args)
    return Args.takeError();
  if (Args->WantsHelp)
    return printHelp(Command);
  return Args->WantsVersion ? printVersion() : Command.Run(*Args);
}

static Expected<int> dispatch(ArrayRef<const char *> Words) {
  if (Words.empty())
    return errorAt({}, "a command is missing; see consthash --help");
  StringRef First = Words.front();
  if (First == "--help" || First == "-h")
    return printOverview();
  if (First == "--version")
    return printVersion();
  for (const Subcommand *Command : Subcommands)
    if (Command->Name == First)
      return run(*Command, Words);
  return errorAt({}, "unknown command " + quoteText(First) +
                         "; see consthash --help");
}

int main(int Count, const char **Words) {
  Expected<int> Status = dispatch({Words + 1, Words + Count});
  int Result = Status ? *Status : reportFailure(Status.takeError());
  if (Error Failure = flushOutput())
    return reportFailure(std::move(Failure));
  return Result;
}

// This uses getopt_long because llvm::cl would read a name such as "@boss" as a
// response file, and hash what that file holds.

#include "tool/Options.h"
#include "tool/io/Report.h"
#include <getopt.h>

using namespace llvm;

namespace consthash {

namespace {
/// What getopt_long returns, besides the letter of a short option.
enum Code { Operand = 1, Help = 'h', Version = 256, FirstLong };
} // namespace

static int codeOf(ArrayRef<Option> Options, const Option &Known) {
  return Known.Spelling[1] == '-' ? FirstLong + (&Known - Options.data())
                                  : Known.Spelling[1];
}

Expected<Arguments> Arguments::parse(ArrayRef<const char *> Words,
                                     ArrayRef<Option> Options,
                                     bool EndsAtOperand) {
  // Operands come in order, and the messages are ours.
  std::string Short = EndsAtOperand ? "+:h" : "-:h";
  std::vector<option> Long = {{"help", no_argument, nullptr, Help},
                              {"version", no_argument, nullptr, Version}};
  for (const Option &Known : Options)
    if (int Code = codeOf(Options, Known); Code >= FirstLong)
      Long.push_back({Known.Spelling + 2,
                      Known.ValueName ? required_argument : no_argument,
                      nullptr, Code});
    else
      Short += {static_cast<char>(Code), ':'};
  Long.emplace_back();

  auto Misuse = [&](const Twine &Message) {
    return errorAt({}, Message + "; see consthash " + Words[0] + " --help");
  };
  Arguments Parsed;
  for (;;) {
    int Index = optind;
    int Code = getopt_long(Words.size(), const_cast<char **>(Words.data()),
                           Short.c_str(), Long.data(), nullptr);
    if (Code == -1)
      break;
    if (Code == '?')
      return Misuse("unknown option " + quoteText(Words[Index]));
    if (Code == ':')
      return Misuse(Twine(Words[Index]) + " needs a value");
    Parsed.WantsHelp |= Code == Help;
    Parsed.WantsVersion |= Code == Version;
    if (Code == Operand)
      Parsed.Operands.push_back(optarg);
    for (const Option &Known : Options) {
      if (Code != codeOf(Options, Known))
        continue;
      // An unset variable in a script, most likely.
      if (Known.ValueName && !*optarg)
        return Misuse(Twine(Known.Spelling) + " has an empty value");
      if (!Known.MayRepeat && Parsed.has(Known))
        return Misuse(Twine(Known.Spelling) + " can be given only once");
      Parsed.Given.emplace_back(Known.Spelling, Known.ValueName ? optarg : "");
    }
  }
  Parsed.Rest = Words.drop_front(optind).vec();
  return Parsed;
}

std::vector<StringRef> Arguments::values(const Option &Wanted) const {
  std::vector<StringRef> Values;
  for (auto [Spelling, Value] : Given)
    if (Spelling == Wanted.Spelling)
      Values.push_back(Value);
  return Values;
}

StringRef Arguments::value(const Option &Wanted, StringRef Default) const {
  std::vector<StringRef> Values = values(Wanted);
  return Values.empty() ? Default : Values.front();
}

} // namespace consthash

// Each line is a keyword and its fields, with one space before each. Text may
// hold any byte, so it is written in hex.

#include "names/AdoptionReport.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace consthash {

static constexpr StringLiteral LastLine = "end " CONSTHASH_VERSION "\n";

std::string AdoptionReport::print() const {
  std::string Printed;
  raw_string_ostream Out(Printed);
  for (const ReportedCall &Call : Calls)
    Out << "call " << Call.Function << ' ' << toHex(Call.File) << ' '
        << Call.Line << ' ' << Call.Column << ' '
        << (Call.Own ? Call.Own->ValueSpace->Bits : 0) << ' '
        << toHex(Call.Text) << ' ' << (Call.Value ? utostr(*Call.Value) : "")
        << ' ' << toHex(Call.Obstacle) << '\n';
  for (unsigned Function : Found)
    Out << "found " << Function << '\n';
  for (const std::string &Function : Similar)
    Out << "similar " << toHex(Function) << '\n';
  for (const std::string &File : Files)
    Out << "file " << toHex(File) << '\n';
  if (IncludesOurHeader)
    Out << "header\n";
  Out << LastLine;
  return Printed;
}

std::optional<AdoptionReport> AdoptionReport::parse(StringRef Printed) {
  if (!Printed.consume_back(LastLine))
    return std::nullopt;
  AdoptionReport Report;
  StringRef Line;
  bool IsWhole = true;
  auto Field = [&] {
    auto [First, Rest] = Line.split(' ');
    Line = Rest;
    return First;
  };
  auto Number = [&] {
    unsigned Value = 0;
    IsWhole &= to_integer(Field(), Value, 10);
    return Value;
  };
  auto Text = [&] {
    std::string Bytes;
    IsWhole &= tryGetFromHex(Field(), Bytes);
    return Bytes;
  };

  while (IsWhole && !Printed.empty()) {
    std::tie(Line, Printed) = Printed.split('\n');
    StringRef Keyword = Field();
    if (Keyword == "call") {
      ReportedCall &Call = Report.Calls.emplace_back();
      Call.Function = Number();
      Call.File = Text();
      Call.Line = Number();
      Call.Column = Number();
      Call.Own = findOwnAlgorithm(Number());
      Call.Text = Text();
      if (StringRef Digits = Field(); !Digits.empty())
        IsWhole &= to_integer(Digits, Call.Value.emplace(), 10);
      Call.Obstacle = Text();
    } else if (Keyword == "found") {
      Report.Found.insert(Number());
    } else if (Keyword == "similar") {
      Report.Similar.insert(Text());
    } else if (Keyword == "file") {
      Report.Files.insert(Text());
    } else if (Keyword == "header") {
      Report.IncludesOurHeader = true;
    } else {
      IsWhole = false;
    }
  }
  return IsWhole ? std::optional(std::move(Report)) : std::nullopt;
}

} // namespace consthash

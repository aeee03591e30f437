#include "tool/driver/CompileCommand.h"
#include "tool/io/Report.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace consthash {

using Form = DriverOption::Form;

static bool isOption(StringRef Word) {
  return Word.size() > 1 && Word.front() == '-';
}

static std::string takeWord(ArrayRef<std::string> &Rest) {
  std::string Word = Rest.front();
  Rest = Rest.drop_front();
  return Word;
}

/// Moves what precedes the compiler to \p Wrappers, but for our own launcher.
static void takeWrappers(ArrayRef<std::string> &Rest, Words &Wrappers) {
  static constexpr StringLiteral Known[] = {"ccache", "sccache", "buildcache",
                                            "distcc", "icecc"};
  // With no compiler after it, distcc is the compiler.
  while (Rest.size() > 1 && !isOption(Rest[1])) {
    StringRef Program = sys::path::filename(Rest[0]);
    bool IsSetting = !Wrappers.empty() && Program.contains('=');
    if (Program == "consthash" && Rest[1] == "launch" && Rest.size() > 2)
      Rest = Rest.drop_front(2);
    else if (IsSetting || (is_contained(Known, Program) &&
                           roleOfInput(Rest[1], "") == Role::Other))
      Wrappers.push_back(takeWord(Rest));
    else
      return;
  }
}

/// Takes one option. After -Xclang or -Xpreprocessor it is meant for a later
/// program, and its value has that word before it too.
static Argument takeOption(ArrayRef<std::string> &Rest) {
  Argument Taken = {Role::Other, {}};
  auto Take = [&] { return Taken.Spelling.emplace_back(takeWord(Rest)); };
  auto TakeForwarder = [&] {
    bool Found = Rest.size() > 1 &&
                 (Rest[0] == "-Xclang" || Rest[0] == "-Xpreprocessor");
    if (Found)
      Take();
    return Found;
  };

  bool IsForwarded = TakeForwarder();
  std::string Word = Take();
  const DriverOption &Option = findDriverOption(Word);
  Taken.Kind = Option.Kind;
  bool WantsValue = Option.Takes == Form::Separate ||
                    (Option.Takes == Form::JoinedOrSeparate &&
                     Word.size() == Option.Spelling.size());
  if (IsForwarded && Taken.is({Role::Dependencies})) {
    Taken.Kind = Role::DependencyFile;
    WantsValue = true;
  }
  if (IsForwarded && Taken.is({Role::Output, Role::Language, Role::Stage,
                               Role::LinkInput, Role::LinkOption}))
    Taken.Kind = Role::Other;

  if (!WantsValue)
    Taken.Value = Word.substr(Option.Spelling.size());
  else if (!Rest.empty() && (!IsForwarded || TakeForwarder()))
    Taken.Value = Take();
  else
    Taken.Kind = Role::Other;

  if (Taken.is({Role::Plugin}) && Word != "-plugin-arg-consthash" &&
      !sys::path::filename(Taken.Value).contains("consthash") &&
      StringRef(Taken.Value).split('-').first != "consthash")
    Taken.Kind = Role::Other;
  return Taken;
}

/// -Wp,A,B holds several options, which may have different roles.
static void addPreprocessorOptions(StringRef List,
                                   std::vector<Argument> &Arguments) {
  Words Forwarded;
  for (StringRef Word : split(List, ','))
    append_range(Forwarded, Words{"-Xpreprocessor", Word.str()});
  for (ArrayRef<std::string> Rest = Forwarded; !Rest.empty();) {
    Argument Option = takeOption(Rest);
    std::string Joined = "-Wp";
    for (size_t I = 1; I < Option.Spelling.size(); I += 2)
      Joined += ',' + Option.Spelling[I];
    Option.Spelling = {Joined};
    Arguments.push_back(std::move(Option));
  }
}

Expected<CompileCommand> CompileCommand::parse(ArrayRef<std::string> Line,
                                               StringRef Folder) {
  Expected<Words> Expanded = expandResponseFiles(Line, Folder);
  if (!Expanded)
    return Expanded.takeError();
  ArrayRef<std::string> Rest = *Expanded;
  if (Rest.empty())
    return errorAt({}, "a compiler's command line is empty");

  CompileCommand Command;
  Command.Folder = Folder.str();
  takeWrappers(Rest, Command.Wrappers);
  Command.Compiler = takeWord(Rest);
  // A common way to give ccache its settings, in which -E is no stage.
  if (sys::path::filename(Command.Compiler) == "cmake" && !Rest.empty())
    Command.Arguments.push_back({Role::Other, {takeWord(Rest)}});
  std::string Language;
  while (!Rest.empty()) {
    if (StringRef List = Rest.front(); List.consume_front("-Wp,")) {
      addPreprocessorOptions(List, Command.Arguments);
      Rest = Rest.drop_front();
    } else if (!isOption(Rest.front())) {
      std::string Path = takeWord(Rest);
      Command.Arguments.push_back(
          {roleOfInput(Path, Language), {Path}, Path, Language});
    } else if (Argument Option = takeOption(Rest);
               Option.is({Role::Language})) {
      Language = Option.Value == "none" ? "" : Option.Value;
    } else if (Option.Spelling.front() != "--") {
      Command.Arguments.push_back(std::move(Option));
    }
  }
  return Command;
}

Error CompileCommand::checkDriver() const {
  StringRef Name = sys::path::stem(Compiler, sys::path::Style::windows);
  if (Name.equals_insensitive("cl") || Name.contains("clang-cl"))
    return errorAt({}, quoteText(Compiler) + " takes MSVC's options, and only "
                                             "GCC-style drivers can be run");
  return Error::success();
}

Words CompileCommand::words() const {
  Words Line = Wrappers;
  Line.push_back(Compiler);
  StringRef Language;
  for (const Argument &Next : Arguments) {
    if (!isOption(Next.Spelling.front()) && Next.Language != Language) {
      Language = Next.Language;
      append_range(Line,
                   Words{"-x", Language.empty() ? "none" : Next.Language});
    }
    append_range(Line, Next.Spelling);
  }
  return Line;
}

const Argument *CompileCommand::find(Role Kind) const {
  for (const Argument &Next : reverse(Arguments))
    if (Next.Kind == Kind)
      return &Next;
  return nullptr;
}

std::vector<Argument> CompileCommand::sources() const {
  std::vector<Argument> Sources;
  copy_if(Arguments, std::back_inserter(Sources),
          [](const Argument &Next) { return Next.mayHoldNames(); });
  return Sources;
}

void CompileCommand::remove(std::initializer_list<Role> Kinds) {
  erase_if(Arguments, [&](const Argument &Next) { return Next.is(Kinds); });
}

void CompileCommand::prepend(Argument Option) {
  // The first words may belong to a program that runs the compiler, like nice.
  auto First = find_if(
      Arguments, [](const Argument &Next) { return !Next.is({Role::Other}); });
  Arguments.insert(First, std::move(Option));
}

CompileCommand CompileCommand::withOnly(const Argument &Input) const {
  CompileCommand Single = *this;
  Single.remove(
      {Role::Source, Role::Header, Role::OtherSource, Role::LinkInput});
  Single.Arguments.push_back(Input);
  return Single;
}

} // namespace consthash

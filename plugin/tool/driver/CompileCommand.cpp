#include "tool/driver/CompileCommand.h"
#include "tool/driver/MsvcOptions.h"
#include "tool/io/Report.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace consthash {

static bool isOption(StringRef Word) {
  return Word.size() > 1 && Word.front() == '-';
}

static std::string takeWord(ArrayRef<std::string> &Rest) {
  std::string Word = Rest.front();
  Rest = Rest.drop_front();
  return Word;
}

static bool isAssignment(StringRef Word) {
  StringRef Name =
      Word.take_while([](char C) { return isAlnum(C) || C == '_'; });
  return !Name.empty() && Word.substr(Name.size(), 1) == "=";
}

static void takeLauncher(ArrayRef<std::string> &Rest, Words &Launcher) {
  Launcher = {takeWord(Rest), takeWord(Rest)};
  while (Rest.size() > 2 && isOption(Rest.front()))
    if (Launcher.emplace_back(takeWord(Rest)) == "--record")
      Launcher.push_back(takeWord(Rest));
}

/// Takes what precedes the compiler.
static void takeWrappers(ArrayRef<std::string> &Rest, CompileCommand &Command) {
  static constexpr StringLiteral Known[] = {"ccache", "sccache", "buildcache",
                                            "distcc", "icecc"};
  // With no compiler after it, distcc is the compiler.
  while (Rest.size() > 1 && !isOption(Rest[1])) {
    StringRef Program = sys::path::filename(Rest[0]);
    if (Program == "consthash" && Rest[1] == "launch" && Rest.size() > 2)
      takeLauncher(Rest, Command.Launcher);
    else if (Program == "env" && Command.Wrappers.empty())
      Rest = Rest.drop_front();
    // After ccache, this is one of its settings.
    else if (isAssignment(Rest[0]))
      (Command.Wrappers.empty() ? Command.Environment : Command.Wrappers)
          .push_back(takeWord(Rest));
    else if (is_contained(Known, Program) &&
             roleOfInput(Rest[1], "") == Role::Other)
      Command.Wrappers.push_back(takeWord(Rest));
    else
      return;
  }
}

static bool isOurPlugin(const Argument &Option, StringRef Word) {
  return Word == "-plugin-arg-consthash" ||
         sys::path::filename(Option.Value).contains("consthash") ||
         Word.consume_front("-fplugin-arg-consthash-");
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
  OptionSyntax Syntax = findOptionSyntax(Word);
  Taken.Kind = roleOfOption(Word, Syntax);
  Taken.Value = Syntax.JoinedValue.str();
  if (IsForwarded && Taken.is({Role::Dependencies})) {
    Taken.Kind = Role::DependencyFile;
    Syntax.SeparateValues = 1;
  } else if (IsForwarded && Taken.is({Role::Stage})) {
    Taken.Kind = Role::SideEffect;
  } else if (IsForwarded && Taken.is({Role::Output, Role::Language,
                                      Role::LinkInput, Role::LinkOption})) {
    Taken.Kind = Role::Other;
  }

  // Bear takes this option's value for a source, and leaves it out.
  if (Word == "-main-file-name" && !Rest.empty() && isOption(Rest.front()))
    Syntax.SeparateValues = 0;

  for (unsigned I = 0; I != Syntax.SeparateValues; ++I)
    if (!Rest.empty() && (!IsForwarded || TakeForwarder()))
      Taken.Value = Take();
    else
      Taken.Kind = Role::Other;

  if (Taken.is({Role::Plugin}) && !isOurPlugin(Taken, Word))
    Taken.Kind = Role::Other;
  return Taken;
}

/// -Wp,A,B holds several options. It is split if some of them have a role.
static void addPreprocessorOptions(StringRef List,
                                   std::vector<Argument> &Arguments) {
  std::vector<Argument> Parts;
  Words Forwarded;
  for (StringRef Word : split(List, ','))
    append_range(Forwarded, Words{"-Xpreprocessor", Word.str()});
  for (ArrayRef<std::string> Rest = Forwarded; !Rest.empty();) {
    Argument Option = takeOption(Rest);
    std::string Joined = "-Wp";
    for (size_t I = 1; I < Option.Spelling.size(); I += 2)
      Joined += ',' + Option.Spelling[I];
    Option.Spelling = {Joined};
    Parts.push_back(std::move(Option));
  }
  if (all_of(Parts,
             [](const Argument &Part) { return Part.is({Role::Other}); }))
    Parts = {{Role::Other, {("-Wp," + List).str()}}};
  append_range(Arguments, Parts);
}

static std::string languageOf(const Argument &Option) {
  return Option.Value == "none" ? "" : Option.Value;
}

static bool takesMsvcOptions(StringRef Name, ArrayRef<std::string> Options) {
  // What clang-cl runs is itself, with Clang's inner options.
  return is_contained(Options, "--driver-mode=cl") ||
         ((Name.equals_insensitive("cl") || Name.contains("clang-cl")) &&
          !is_contained(Options, "-cc1"));
}

Expected<CompileCommand> CompileCommand::parse(ArrayRef<std::string> Line,
                                               StringRef Folder) {
  Words Expanded = expandResponseFiles(Line, Folder);
  ArrayRef<std::string> Rest = Expanded;
  if (Rest.empty())
    return errorAt({}, "a compiler's command line is empty");

  CompileCommand Command;
  Command.Folder = Folder.str();
  takeWrappers(Rest, Command);
  Command.Compiler = takeWord(Rest);
  // A common way to give ccache its settings, in which -E is no stage.
  if (sys::path::filename(Command.Compiler) == "cmake" && !Rest.empty())
    Command.Arguments.push_back({Role::Other, {takeWord(Rest)}});
  std::string Language;
  Command.IsMsvcStyle = takesMsvcOptions(Command.compilerName(), Rest);
  while (!Rest.empty()) {
    if (Command.IsMsvcStyle && Rest.front() != "-Xclang") {
      Command.Arguments.push_back(takeMsvcArgument(Rest));
    } else if (StringRef List = Rest.front(); List.consume_front("-Wp,")) {
      addPreprocessorOptions(List, Command.Arguments);
      Rest = Rest.drop_front();
    } else if (!isOption(Rest.front())) {
      std::string Path = takeWord(Rest);
      Command.Arguments.push_back(
          {roleOfInput(Path, Language), {Path}, Path, Language});
    } else if (Argument Option = takeOption(Rest);
               Option.Spelling.front() != "--") {
      if (Option.is({Role::Language}))
        Language = languageOf(Option);
      Command.Arguments.push_back(std::move(Option));
    }
  }
  return Command;
}

StringRef CompileCommand::compilerName() const {
  return sys::path::stem(Compiler, sys::path::Style::windows);
}

bool CompileCommand::hasWord(StringRef Prefix) const {
  return any_of(Arguments, [&](const Argument &Next) {
    return any_of(Next.Spelling,
                  [&](StringRef Word) { return Word.consume_front(Prefix); });
  });
}

bool CompileCommand::isClangCl() const {
  return IsMsvcStyle && !compilerName().equals_insensitive("cl");
}

Error CompileCommand::checkDriver() const {
  if (IsMsvcStyle)
    return errorAt({}, quoteText(Compiler) + " takes MSVC's options, and only "
                                             "GCC-style drivers can be run");
  return Error::success();
}

Words CompileCommand::words() const {
  Words Line = Environment;
  if (!Line.empty())
    Line.insert(Line.begin(), "env");
  append_range(Line, Wrappers);
  Line.push_back(Compiler);
  std::string Language;
  for (const Argument &Next : Arguments) {
    if (Next.is({Role::Language})) {
      Language = languageOf(Next);
    } else if (!isOption(Next.Spelling.front()) && Next.Language != Language) {
      Language = Next.Language;
      append_range(Line, Words{"-x", Language.empty() ? "none" : Language});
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

std::string CompileCommand::outputOf(const Argument &Source) const {
  if (const Argument *Output = find(Role::Output))
    return Output->Value;
  if (Source.is({Role::Header}))
    return Source.Value + ".gch";
  if (!find(Role::Stage))
    return "a.out";
  bool IsAssembler = any_of(Arguments, [](const Argument &Next) {
    return Next.Spelling.front() == "-S";
  });
  return (sys::path::stem(Source.Value) + (IsAssembler   ? ".s"
                                           : IsMsvcStyle ? ".obj"
                                                         : ".o"))
      .str();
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
  Single.remove({Role::Source, Role::Header, Role::OtherSource, Role::LinkInput,
                 Role::Language});
  // Intel's -xHost must not become -x Host.
  for (const Argument &Next : Arguments)
    if (Next.is({Role::Language}) && Next.Value == Input.Language) {
      Single.Arguments.push_back(Next);
      break;
    }
  Single.Arguments.push_back(Input);
  return Single;
}

} // namespace consthash

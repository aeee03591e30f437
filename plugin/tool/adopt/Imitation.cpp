#include "tool/adopt/Imitation.h"
#include "tool/adopt/CompilerProfile.h"
#include "tool/io/Report.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace consthash {

/// Values may depend on these. Every compiler must give the first three.
static constexpr StringLiteral Traits[] = {
    "__SIZEOF_INT__",     "__SIZEOF_LONG__",      "__SIZEOF_POINTER__",
    "__SIZEOF_SHORT__",   "__SIZEOF_LONG_LONG__", "__SIZEOF_SIZE_T__",
    "__SIZEOF_WCHAR_T__", "__CHAR_BIT__",         "__BYTE_ORDER__"};

/// In the spellings that every supported Clang has.
static std::string standardOf(const CompilerProfile &Real, StringRef Language) {
  struct Edition {
    unsigned LastDate;
    StringLiteral Name;
  };
  static constexpr Edition OfC[] = {{199409, "89"},
                                    {199901, "99"},
                                    {201112, "11"},
                                    {201710, "17"},
                                    {~0U, "2x"}};
  static constexpr Edition OfCxx[] = {{199711, "++98"}, {201103, "++11"},
                                      {201402, "++14"}, {201703, "++17"},
                                      {202002, "++20"}, {~0U, "++2b"}};
  bool IsC = Language == "c";
  unsigned Date = 0;
  Real.macro(IsC ? "__STDC_VERSION__" : "__cplusplus").consumeInteger(10, Date);
  const Edition *Found = IsC ? OfC : OfCxx;
  while (Found->LastDate < Date)
    ++Found;
  return (Real.macro("__STRICT_ANSI__").empty() ? "-std=gnu" : "-std=c") +
         Found->Name.str();
}

/// What the real compiler does unasked, and Clang might not.
static Words defaultsOf(const CompilerProfile &Real, StringRef Language) {
  Words Flags = {standardOf(Real, Language),
                 Real.macro("__CHAR_UNSIGNED__").empty() ? "-fsigned-char"
                                                         : "-funsigned-char"};
  if (!Real.Target.empty())
    Flags.push_back("--target=" + Real.Target);
  if (Real.macro("__ARM_SIZEOF_MINIMAL_ENUM") == "1")
    Flags.emplace_back("-fshort-enums");
  // The limit is GCC's.
  append_range(Flags,
               Words{"-fconstexpr-steps=33554432", "-Qunused-arguments"});
  if (!Real.macro("__cpp_sized_deallocation").empty())
    Flags.emplace_back("-fsized-deallocation");
  return Flags;
}

/// The C library builds uint32_t and uint_fast32_t from these.
static void copyIntegerTypes(const CompilerProfile &Real,
                             const CompilerProfile &Ours, Words &Flags) {
  Regex IsType("^__U?INT(_LEAST|_FAST)?[0-9]+_TYPE__$");
  for (const auto &[Name, Type] : Real.Macros)
    if (IsType.match(Name) && Ours.macro(Name) != Type)
      append_range(Flags,
                   Words{"-U" + Name, (Twine("-D") + Name + "=" + Type).str()});
}

static bool isBuiltinFolder(const std::string &Folder) {
  return sys::fs::exists(Folder + "/stdarg.h") &&
         !sys::fs::exists(Folder + "/stdio.h");
}

/// Clang's own folder comes between -isystem and -idirafter, just where the
/// real compiler has its own.
static void copyIncludeFolders(const CompilerProfile &Real, Imitation &Made) {
  if (Real.IncludeFolders.empty())
    return;
  Made.First.emplace_back("-nostdlibinc");
  for (const std::string &Folder : Real.IncludeFolders) {
    if (isBuiltinFolder(Folder))
      append_range(Made.BuiltinFolders, Words{"-idirafter", Folder});
    else if (Made.BuiltinFolders.empty())
      append_range(Made.Last, Words{"-isystem", Folder});
    else
      append_range(Made.First, Words{"-idirafter", Folder});
  }
}

namespace {

/// Finds out which of the project's flags Clang takes.
struct Trial {
  /// Asks Clang, with Defaults and Kept.
  Error run();
  Error dropRefusedFlags();
  Words line() const;

  const CompileCommand &Real;
  StringRef Language, Clang;
  Words Defaults;
  std::vector<Words> Kept = {}, Dropped = {};
  CompilerProfile Answer = {};
};

} // namespace

Words Trial::line() const {
  Words Line = Defaults;
  for (const Words &Flag : Kept)
    append_range(Line, Flag);
  return Line;
}

Error Trial::run() {
  Words Line = line();
  Line.insert(Line.begin(), Clang.str());
  return CompilerProfile::ask(Line, Language, Real.Folder).moveInto(Answer);
}

Error Trial::dropRefusedFlags() {
  // Most refusals name their flag.
  for (;;) {
    if (Error Failure = run())
      return Failure;
    if (!Answer.Refusal)
      return Error::success();
    auto Named =
        std::stable_partition(Kept.begin(), Kept.end(), [&](const Words &Flag) {
          return !StringRef(*Answer.Refusal).contains("'" + Flag[0] + "'");
        });
    if (Named == Kept.end())
      break;
    Dropped.insert(Dropped.end(), Named, Kept.end());
    Kept.erase(Named, Kept.end());
  }

  for (Words &Flag : std::exchange(Kept, {})) {
    Kept.push_back(Flag);
    if (Error Failure = run())
      return Failure;
    if (Answer.Refusal) {
      Kept.pop_back();
      Dropped.push_back(std::move(Flag));
    }
  }
  return run();
}

/// Gives the reason why values could differ, if they could.
static std::optional<std::string> findDifference(const CompilerProfile &Real,
                                                 const Trial &Ours) {
  if (Ours.Answer.Refusal)
    return "it refuses the target " + quoteText(Real.Target) +
           *Ours.Answer.Refusal;
  for (const Words &Flag : Ours.Dropped)
    if (StringRef(Flag[0]).contains("-charset="))
      return "it has no " + quoteText(Flag[0]);
  for (const StringLiteral &Trait : Traits) {
    StringRef Wanted = Real.macro(Trait), Got = Ours.Answer.macro(Trait);
    if (Wanted.empty() && &Trait < Traits + 3)
      return ("that compiler does not define " + Trait).str();
    if (!Wanted.empty() && Wanted != Got)
      return (Trait + " would be " + Got + ", and not " + Wanted).str();
  }
  if (Real.macro("__CHAR_UNSIGNED__") != Ours.Answer.macro("__CHAR_UNSIGNED__"))
    return "char would have the other sign";
  return std::nullopt;
}

Expected<Imitation> Imitation::of(const CompileCommand &Real,
                                  StringRef Language, StringRef Clang) {
  Expected<CompilerProfile> Profile =
      CompilerProfile::ask(Real.words(), Language, Real.Folder);
  if (!Profile)
    return Profile.takeError();
  if (Profile->Refusal)
    return errorAt({}, "cannot ask " + quoteText(Real.Compiler) +
                           " for its target, on which adopted values depend" +
                           *Profile->Refusal);

  Trial Ours = {Real, Language, Clang, defaultsOf(*Profile, Language)};
  // A plain word is part of how the compiler is run, as in `zig cc`.
  for (const Argument &Flag : Real.Arguments)
    if (Flag.Spelling.front()[0] == '-')
      Ours.Kept.push_back(Flag.Spelling);
  if (Error Failure = Ours.dropRefusedFlags())
    return Failure;
  if (std::optional<std::string> Reason = findDifference(*Profile, Ours))
    return errorAt({}, "Clang cannot stand in for " + quoteText(Real.Compiler) +
                           ", so adopted values could be wrong: " + *Reason);

  Imitation Made = {Ours.line(), {}, {}};
  copyIntegerTypes(*Profile, Ours.Answer, Made.First);
  copyIncludeFolders(*Profile, Made);
  return Made;
}

} // namespace consthash

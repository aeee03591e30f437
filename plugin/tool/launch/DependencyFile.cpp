#include "tool/launch/DependencyFile.h"
#include "tool/io/AtomicFile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace consthash {

Words dependencyFiles(const CompileCommand &Command) {
  if (const Argument *Named = Command.find(Role::DependencyFile))
    return {Named->Value};
  Words Paths;
  if (!Command.find(Role::Dependencies)) {
    for (const char *Name : {"DEPENDENCIES_OUTPUT", "SUNPRO_DEPENDENCIES"})
      if (const char *FileAndTarget = std::getenv(Name))
        Paths.push_back(StringRef(FileAndTarget).split(' ').first.str());
    return Paths;
  }
  if (const Argument *Output = Command.find(Role::Output)) {
    SmallString<128> Path(Output->Value);
    sys::path::replace_extension(Path, "d");
    Paths.emplace_back(Path.str());
  }
  for (const Argument &Input : Command.Arguments)
    if (Input.isCompiled())
      for (const char *Prefix : {"", "a-"})
        Paths.push_back((Prefix + sys::path::stem(Input.Value) + ".d").str());
  Paths.emplace_back("a.d");
  return Paths;
}

/// Where \p Name first stands as the whole of a file's name.
static size_t findFileName(StringRef Rules, StringRef Name) {
  // Either end of the text counts too: one before its start is npos.
  auto IsOneOf = [&](size_t At, StringRef Chars) {
    return At >= Rules.size() || Chars.contains(Rules[At]);
  };
  size_t At = Rules.find(Name);
  while (At != StringRef::npos &&
         !(IsOneOf(At - 1, "/ \n") && IsOneOf(At + Name.size(), ": \n")))
    At = Rules.find(Name, At + 1);
  return At;
}

std::string withoutPrerequisite(StringRef Rules, StringRef Name) {
  std::string Kept;
  for (size_t Start; (Start = findFileName(Rules, Name)) != StringRef::npos;) {
    StringRef After = Rules.substr(Start + Name.size());
    // The folder's spaces are escaped, and ccache may have made it relative.
    while (Start && !(isSpace(Rules[Start - 1]) &&
                      (Rules[Start - 1] == '\n' || Start == 1 ||
                       Rules[Start - 2] != '\\')))
      --Start;
    Kept += Rules.take_front(Start).rtrim(' ');
    // -MP gives it a rule of its own.
    After.consume_front(":");
    // A line that held nothing else goes too.
    if (StringRef Before = Kept; Before.consume_back("\\\n"))
      Kept.resize(Before.rtrim(' ').size());
    Rules = After;
  }
  return Kept + Rules.str();
}

std::string withTarget(StringRef Rules, StringRef Target) {
  if (Rules.empty())
    return {};
  std::string Escaped;
  for (char Next : Target) {
    if (Next == ' ' || Next == '#' || Next == '$')
      Escaped += Next == '$' ? '$' : '\\';
    Escaped += Next;
  }
  return Escaped + Rules.substr(Rules.find(": ")).str();
}

std::string readRules(StringRef Path) {
  if (!sys::fs::is_regular_file(Path))
    return {};
  auto Rules = MemoryBuffer::getFile(Path);
  return Rules ? (*Rules)->getBuffer().str() : "";
}

Error writeRules(StringRef Path, StringRef Rules) {
  // Replacing a file that was just written makes ext4 flush it.
  if (!sys::fs::is_symlink_file(Path) && sys::fs::is_regular_file(Path))
    sys::fs::remove(Path);
  return writeAtomically(Path, [&](raw_ostream &Out) { Out << Rules; });
}

} // namespace consthash

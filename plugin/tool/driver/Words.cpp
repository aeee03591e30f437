#include "tool/driver/Words.h"
#include "tool/driver/Versions.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace consthash {

// LLVM's tokenizer is for response files. Unlike a shell it drops backslashes
// between quotes, which would change a name that comes from -D.
std::optional<Words> splitShellCommand(StringRef Command) {
  Words Split;
  bool InWord = false;
  char Quote = 0;
  for (size_t I = 0; I != Command.size(); ++I) {
    char Next = Command[I];
    if (!Quote && isSpace(Next)) {
      InWord = false;
      continue;
    }
    if (!std::exchange(InWord, true))
      Split.emplace_back();
    if (Next == '\\' && Quote != '\'' && I + 1 != Command.size() &&
        (!Quote || StringRef("$`\"\\").contains(Command[I + 1])))
      Split.back() += Command[++I];
    // CMake writes a dollar as make wants it, \$$, in compile databases too.
    else if (Next == '$' && Quote != '\'' && I >= 2 &&
             Command.substr(I - 2, 2) == "\\$")
      continue;
    else if (Quote ? Next == Quote : Next == '"' || Next == '\'')
      Quote = Quote ? '\0' : Next;
    else
      Split.back() += Next;
  }
  if (Quote)
    return std::nullopt;
  return Split;
}

Words expandResponseFiles(ArrayRef<std::string> Command, StringRef Folder) {
  if (none_of(Command, [](const std::string &Word) { return Word[0] == '@'; }))
    return Command;
  SmallVector<const char *, 0> Line;
  for (const std::string &Word : Command)
    Line.push_back(Word.c_str());
  BumpPtrAllocator Storage;
  compat::expandResponseFiles(Line, absolutePath(Folder, "."), Storage);
  return {Line.begin(), Line.end()};
}

std::string writeResponseFile(ArrayRef<std::string> Arguments) {
  std::string Text;
  raw_string_ostream Out(Text);
  for (const std::string &Word : Arguments) {
    sys::printArg(Out, Word, /*Quote=*/true);
    Out << '\n';
  }
  return Text;
}

std::string resolvePath(StringRef Folder, StringRef Path) {
  SmallString<128> Resolved(sys::path::is_absolute(Path) ? "" : Folder);
  sys::path::append(Resolved, Path);
  sys::path::remove_dots(Resolved);
  return Resolved.str().str();
}

std::string absolutePath(StringRef Folder, StringRef Path) {
  SmallString<128> Full(resolvePath(Folder, Path));
  sys::fs::make_absolute(Full);
  sys::path::remove_dots(Full, /*remove_dot_dot=*/true);
  return Full.str().str();
}

} // namespace consthash

#include "tool/driver/Words.h"
#include "tool/io/Report.h"
#include "tool/io/TextFile.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/StringSaver.h"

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
    else if (Quote ? Next == Quote : Next == '"' || Next == '\'')
      Quote = Quote ? '\0' : Next;
    else
      Split.back() += Next;
  }
  if (Quote)
    return std::nullopt;
  return Split;
}

Expected<Words> expandResponseFiles(ArrayRef<std::string> Command,
                                    StringRef Folder) {
  // GCC's own limit, which ends a cycle.
  constexpr unsigned MostFiles = 2000;
  unsigned Files = 0;
  BumpPtrAllocator Storage;
  StringSaver Saver(Storage);
  std::vector<StringRef> Pending(Command.rbegin(), Command.rend());
  Words Expanded;
  while (!Pending.empty()) {
    StringRef Word = Pending.back(), Name = Word;
    Pending.pop_back();
    if (!Name.consume_front("@") || Name.empty() ||
        !sys::fs::exists(resolvePath(Folder, Name))) {
      Expanded.push_back(Word.str());
      continue;
    }
    std::string Path = resolvePath(Folder, Name);
    if (++Files > MostFiles)
      return errorAt({Path}, "more than " + Twine(MostFiles) +
                                 " response files; does one include itself?");
    Expected<TextFile> Text = TextFile::read(Path);
    if (!Text)
      return Text.takeError();
    SmallVector<const char *, 0> Inner;
    cl::TokenizeGNUCommandLine(Text->text(), Saver, Inner);
    append_range(Pending, reverse(Inner));
  }
  return Expanded;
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

} // namespace consthash

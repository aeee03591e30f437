#include "tool/check/IncludePath.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace consthash {

IncludePath::IncludePath(ArrayRef<StringRef> SystemFolders) {
  IsInSystemFolder =
      any_of(SystemFolders, [&](StringRef Folder) { return isNear(Folder); });
}

bool IncludePath::isNear(StringRef Path) {
  auto [Entry, IsNew] = Known.try_emplace(Path);
  if (IsNew) {
    StringRef Folder =
        sys::fs::is_regular_file(Path) ? sys::path::parent_path(Path) : Path;
    Entry->second = sys::fs::exists(Folder + "/consthash/consthash.h") ||
                    sys::fs::exists(Folder + "/consthash.h");
  }
  return Entry->second;
}

bool IncludePath::hasHeader(const CompileCommand &Command) {
  // A path may be joined to any option, so each ending of the option's name is
  // tried. A wrong guess only costs a scan.
  auto NamesHeader = [&](StringRef Word) {
    size_t LastStart = Word.take_front() == "-" ? Word.find_first_of("/.") : 0;
    for (size_t Start = 0; Start <= LastStart && Start < Word.size(); ++Start)
      if (isNear(resolvePath(Command.Folder, Word.drop_front(Start))))
        return true;
    return false;
  };
  return IsInSystemFolder || any_of(Command.words(), NamesHeader);
}

} // namespace consthash

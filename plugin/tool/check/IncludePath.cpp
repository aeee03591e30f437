#include "tool/check/IncludePath.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace consthash {

IncludePath::IncludePath(ArrayRef<StringRef> SystemFolders) {
  IsInSystemFolder =
      any_of(SystemFolders, [&](StringRef Folder) { return isIn(Folder); });
}

bool IncludePath::isIn(StringRef Folder) {
  auto [Entry, IsNew] = Known.try_emplace(Folder);
  if (IsNew)
    Entry->second = sys::fs::exists(Folder + "/consthash/consthash.h") ||
                    sys::fs::exists(Folder + "/consthash.h");
  return Entry->second;
}

bool IncludePath::hasHeader(const CompileCommand &Command) {
  return IsInSystemFolder ||
         any_of(Command.Arguments, [&](const Argument &Next) {
           std::string Path = resolvePath(Command.Folder, Next.Value);
           return Next.is({Role::IncludeFolder})
                      ? isIn(Path)
                      : Next.mayHoldNames() &&
                            isIn(sys::path::parent_path(Path));
         });
}

} // namespace consthash

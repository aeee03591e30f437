#include "tool/AssetFolder.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace consthash {

namespace {
/// LLVM's recursive iterator does not notice a loop of links.
struct Walk {
  Error enter(StringRef Folder);
  Error visit(const fs::directory_entry &Entry);

  StringSaver Paths;
  std::vector<StringRef> Files = {};
  std::vector<fs::UniqueID> Ancestors = {};
};
} // namespace

Error Walk::visit(const fs::directory_entry &Entry) {
  fs::file_status Status(Entry.type());
  if (!fs::is_regular_file(Status)) {
    // A link to nothing, such as an editor's lock, is no file.
    std::error_code Code = fs::status(Entry.path(), Status);
    if (Code && Code != std::errc::no_such_file_or_directory)
      return errorAt({Entry.path()},
                     "cannot read the asset: " + Code.message());
  }
  if (fs::is_regular_file(Status))
    Files.push_back(Paths.save(Entry.path()));
  return fs::is_directory(Status) ? enter(Entry.path()) : Error::success();
}

Error Walk::enter(StringRef Folder) {
  fs::UniqueID Identity;
  if (!fs::getUniqueID(Folder, Identity) && is_contained(Ancestors, Identity))
    return errorAt({Folder}, "this link leads back to a folder above it");
  Ancestors.push_back(Identity);
  std::error_code Code;
  for (fs::directory_iterator Entry(Folder, Code), End; !Code && Entry != End;
       Entry.increment(Code))
    if (Error Failure = visit(*Entry))
      return Failure;
  if (Code)
    return errorAt({Folder}, "cannot read the asset folder: " + Code.message());
  Ancestors.pop_back();
  return Error::success();
}

Error listAssets(StringRef Folder, StringSaver Paths, NameVisitor Visit) {
  Walk Tree{Paths};
  if (Error Failure = Tree.enter(Folder))
    return Failure;
  llvm::sort(Tree.Files);
  for (StringRef File : Tree.Files)
    Visit(File.drop_front(Folder.size()).ltrim('/'), {File});
  return Error::success();
}

} // namespace consthash

#include "tool/catalog/AssetFolder.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace consthash {

namespace {
/// LLVM's recursive iterator does not notice a loop of links.
struct Walk {
  Error enter(StringRef Folder);
  Error visit(const std::string &Path, fs::file_type Type);

  StringSaver Paths;
  std::vector<StringRef> Files = {};
  std::vector<fs::UniqueID> Ancestors = {};
};
} // namespace

static std::string prefixOf(StringRef Folder) {
  return (Folder.rtrim('/') + "/").str();
}

Error Walk::visit(const std::string &Path, fs::file_type Type) {
  fs::file_status Status(Type);
  if (!fs::is_regular_file(Status)) {
    // A link to nothing, such as an editor's lock, is no file.
    std::error_code Code = fs::status(Path, Status);
    if (Code && Code != std::errc::no_such_file_or_directory)
      return errorAt({Path}, "cannot read the asset: " + Code.message());
  }
  if (fs::is_regular_file(Status))
    Files.push_back(Paths.save(Path));
  return fs::is_directory(Status) ? enter(Path) : Error::success();
}

Error Walk::enter(StringRef Folder) {
  fs::UniqueID Identity;
  if (!fs::getUniqueID(Folder, Identity) && is_contained(Ancestors, Identity))
    return errorAt({Folder}, "this link leads back to a folder above it");
  Ancestors.push_back(Identity);
  // An entry's own path may spell the folder another way.
  std::string Prefix = prefixOf(Folder);
  std::error_code Code;
  for (fs::directory_iterator Entry(Folder, Code), End; !Code && Entry != End;
       Entry.increment(Code))
    if (Error Failure = visit(Prefix + sys::path::filename(Entry->path()).str(),
                              Entry->type()))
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
  size_t PrefixSize = prefixOf(Folder).size();
  for (StringRef File : Tree.Files)
    Visit(File.drop_front(PrefixSize), {File});
  return Error::success();
}

} // namespace consthash

// The targets of one configuration of a CMake build, and their objects.
//
// consthash_enable writes the file. Each line is a key, a space and a value.
// An `adoption` line starts a BuildAdoption, and a `target` line a Target.

#ifndef CONSTHASH_TOOL_CHECK_MANIFEST_H
#define CONSTHASH_TOOL_CHECK_MANIFEST_H

#include "tool/adopt/Adoption.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/StringSaver.h"
#include <vector>

namespace consthash {

struct Target {
  enum CheckMode {
    /// consthash_enable covers it,
    Checked,
    /// covers it with NO_CHECK,
    Unchecked,
    /// or does not cover it.
    Plain,
    /// A file on a link line that the build does not make.
    Prebuilt,
  };

  bool isEnabled() const { return Mode == Checked || Mode == Unchecked; }
  bool isProgram() const { return Type == "EXECUTABLE"; }
  bool isShared() const {
    return Type == "SHARED_LIBRARY" || Type == "MODULE_LIBRARY";
  }

  llvm::StringRef Name = {};
  /// As CMake calls it.
  llvm::StringRef Type = {};
  CheckMode Mode = Prebuilt;
  llvm::StringRef Group = {};
  /// The default build leaves it out, so its objects may be missing or old.
  bool IsExcluded = false;
  /// Where its link runs.
  llvm::StringRef Folder = {};
  /// What it makes. An object library makes nothing.
  llvm::StringRef File = {};
  /// What stands for a shared library on a link line, such as an import
  /// library.
  llvm::StringRef LinkerFile = {};
  std::vector<llvm::StringRef> Objects = {};

  /// EMBED_NAMES holds for it in this configuration.
  bool Embeds = false;
  /// The language whose driver links it.
  llvm::StringRef Language = {};
  /// Databases of its lists and assets, if it embeds.
  std::vector<llvm::StringRef> Listed = {};
};

/// The calls of consthash_adopt that have one hasher, or none.
struct BuildAdoption : Adoption {
  /// The files that the hasher's command names.
  std::vector<llvm::StringRef> Files;
  /// The build makes the hasher, and no link waits for that.
  bool AwaitsBuild = false;
};

class Manifest {
public:
  static llvm::Expected<std::unique_ptr<Manifest>> read(llvm::StringRef Path);

  const Target *findByName(llvm::StringRef Name) const;

  /// What the absolute \p Path brings into a link, or null if it is no file.
  /// That is the library that it is or belongs to, or else a new target that
  /// holds only this file.
  const Target *findByPath(llvm::StringRef Path);

  /// Whether \p Library counts only if it has our headers on its include path.
  bool isOutsider(const Target &Library) const {
    return Library.Mode == Target::Plain && !Linked.contains(&Library);
  }

  /// For a check that runs before the build has ended.
  void putOffUnbuiltHashers();

  /// A file in which the check may keep something about \p Key.
  std::string notePath(const llvm::Twine &Key, llvm::StringRef Ending) const;

  /// It holds compile_commands.json.
  llvm::StringRef BuildFolder;
  /// Where our headers are.
  llvm::StringRef HeaderFolder;
  /// Where the compilers look for headers unasked.
  std::vector<llvm::StringRef> SystemFolders;
  std::vector<BuildAdoption> Adoptions;
  /// Those that cannot be used yet, without their hashers.
  std::vector<Adoption> PutOff;
  std::vector<Target> Targets;
  /// The targets that are being checked, and all that they link.
  llvm::DenseSet<const Target *> Linked;

private:
  llvm::Error parse(llvm::StringRef Path);
  bool setField(llvm::StringRef Key, llvm::StringRef Value);
  const Target *findOwner(llvm::StringRef Path);
  const Target *addFile(llvm::StringRef Path, Target::CheckMode Mode);

  std::unique_ptr<llvm::MemoryBuffer> Text;
  llvm::BumpPtrAllocator Storage;
  llvm::StringSaver Saver{Storage};
  std::string NoteFolder;
  /// The target that makes each file or object. Filled when first needed.
  llvm::DenseMap<llvm::StringRef, const Target *> Owners;
  llvm::StringMap<Target> SingleFiles;
};

} // namespace consthash

#endif

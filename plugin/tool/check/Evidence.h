// Finds the names of a build's objects.
//
// An object with the plugin's mark lists its names itself, as values and
// digests. The source of any other is scanned. Flags are never taken as proof
// of either, since a cache or a wrapper may have made the object.

#ifndef CONSTHASH_TOOL_CHECK_EVIDENCE_H
#define CONSTHASH_TOOL_CHECK_EVIDENCE_H

#include "tool/check/LinkLine.h"
#include "tool/check/Record.h"
#include <map>

namespace consthash {

struct BuiltObject {
  bool isUnrelated() const {
    return !Parts.empty() && Parts.front().What == Part::Unrelated;
  }

  const Target *Owner;
  llvm::StringRef Path;
  /// Made from its path and its stamp.
  uint64_t Key = 0;
  PartList Parts = {};
};

class Evidence {
public:
  enum Source {
    /// All the names that each object was compiled with.
    Everything,
    /// Only those that a linker sees.
    SymbolsAlone,
  };

  Evidence(const Manifest &Build, Source From);

  /// Fails if an object may hold names and they cannot be had. An excluded
  /// target's objects need not exist.
  llvm::Error gather(llvm::ArrayRef<const Target *> Targets);

  /// Those of a target that was gathered.
  llvm::ArrayRef<BuiltObject> objectsOf(const Target &Owner) const {
    return Gathered.at(&Owner).Objects;
  }

private:
  struct TargetEvidence {
    explicit TargetEvidence(std::string Path) : Kept(std::move(Path)) {}

    Record Kept;
    std::vector<BuiltObject> Objects;
    bool HasChanged = false;
  };

  llvm::Error readTarget(const Target &Owner,
                         std::vector<BuiltObject *> &ToScan);
  bool readSymbols(BuiltObject &Object, Record &Kept) const;
  llvm::Error scan(llvm::ArrayRef<BuiltObject *> Objects);
  llvm::Error scanAdopted(llvm::ArrayRef<BuiltObject *> Objects);

  const Manifest &Build;
  const Source From;
  /// All that a record depends on besides its objects.
  std::string Settings = CONSTHASH_VERSION;
  bool HasHasher = false;
  std::map<const Target *, TargetEvidence> Gathered;
};

} // namespace consthash

#endif

// The text of the names in some of a build's objects, from their sources.

#ifndef CONSTHASH_TOOL_CHECK_OBJECTUSES_H
#define CONSTHASH_TOOL_CHECK_OBJECTUSES_H

#include "tool/check/AdoptedSites.h"

namespace consthash {

class ObjectUses {
public:
  using Visitor =
      llvm::function_ref<void(const BuiltObject &, const NameUse &)>;

  /// Visits each use of a macro or an adopted function. Its text lives as long
  /// as this does.
  llvm::Error scan(const Manifest &Build,
                   llvm::ArrayRef<const BuiltObject *> Objects, Visitor Visit);

  std::vector<std::pair<llvm::StringRef, llvm::StringRef>> AllowedPairs;

private:
  std::vector<std::shared_ptr<const Markers>> Storage;
  AdoptedSites Adopted;
};

/// The objects of \p Targets that exist and may hold names.
llvm::Expected<std::vector<BuiltObject>>
objectsToScan(const Manifest &Build, const TargetList &Targets);

} // namespace consthash

#endif

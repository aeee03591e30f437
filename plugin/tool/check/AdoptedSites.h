// Scans the sources of a build's objects for the sites of adopted functions.

#ifndef CONSTHASH_TOOL_CHECK_ADOPTEDSITES_H
#define CONSTHASH_TOOL_CHECK_ADOPTEDSITES_H

#include "tool/check/Evidence.h"
#include "tool/driver/Markers.h"
#include <list>

namespace consthash {

class AdoptedSites {
public:
  struct Found {
    std::vector<NameUse> Uses;
    /// The adopted functions that the source declares.
    std::vector<std::string> Functions;
  };

  /// Adds what it finds in those of \p Objects whose targets are enabled.
  llvm::Error scan(const Adoption &Adopted, llvm::StringRef BuildFolder,
                   llvm::ArrayRef<const BuiltObject *> Objects);

  const Found &in(const BuiltObject &Object) { return Objects[&Object]; }

  /// Fails, with a suggestion, for a function that a scan did not find.
  llvm::Error checkAllFound() const;

private:
  std::map<const BuiltObject *, Found> Objects;
  std::list<AdoptedNames> Scans;
};

} // namespace consthash

#endif

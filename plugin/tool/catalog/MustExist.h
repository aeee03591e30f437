// --must-exist: names in code that are in no list or asset folder.

#ifndef CONSTHASH_TOOL_CATALOG_MUSTEXIST_H
#define CONSTHASH_TOOL_CATALOG_MUSTEXIST_H

#include "tool/catalog/Catalog.h"
#include "tool/catalog/Suggester.h"
#include "llvm/Support/GlobPattern.h"

namespace consthash {

class MustExist {
public:
  explicit MustExist(const Catalog &All) : All(All) {}

  llvm::Error addGlob(llvm::StringRef Glob);

  /// Shows an error, and returns true, if \p Used matches a glob and nothing
  /// listed has its value. The catalog must not grow between calls.
  /// \p IsAdopted says that it is a call of a project's own function.
  bool reportIfMissing(const Name &Used, const Place &Where,
                       bool IsAdopted = false);

private:
  const Name *findListed(const Name &Wanted) const;
  const Name *findDecomposed(const Name &Wanted) const;
  const std::string &adviceFor(const Name &Missing, bool IsAdopted);
  std::string spellFix(const Name &Missing, const Name &Nearest) const;

  const Catalog &All;
  /// A glob refers to its text, so this comes first.
  llvm::BumpPtrAllocator GlobTexts;
  std::vector<llvm::GlobPattern> Globs, PathGlobs;
  std::optional<Suggester> Nearby;
  std::map<std::tuple<const Algorithm *, llvm::StringRef, bool>, std::string>
      Advice;
};

} // namespace consthash

#endif

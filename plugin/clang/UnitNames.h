// The names of one translation unit: where each was first seen, and whether
// the object will use it.

#ifndef CONSTHASH_CLANG_UNITNAMES_H
#define CONSTHASH_CLANG_UNITNAMES_H

#include "names/NameTable.h"
#include "clang/Basic/SourceLocation.h"

namespace clang {
class DiagnosticsEngine;
class LangOptions;
} // namespace clang

namespace consthash {

/// A name counts as used unless each of its sites is shown to be idle, in a
/// declaration that reaches no object.
struct Usage {
  bool Used = false;
  unsigned SitesInDoubt = 0;
};

/// All that the linker, or a compile of preprocessed output, learns of a name.
struct SealedName : Usage, LinkSymbol {};

struct UnitNames {
  struct Use : Usage {
    clang::SourceLocation Place;
    /// False while a precompiled file that we read says all there is to say.
    bool Local = true;
    /// A named module's own object lists these, whatever its importers do.
    bool InModuleSource = false;
  };

  UnitNames(const clang::SourceManager &Sources,
            const clang::LangOptions &Language)
      : Sources(Sources), Language(Language) {}

  /// Enters one site of a name.
  void record(const Name &N, clang::SourceLocation Call);
  void add(const Name &New, const Use &NewUse);
  void allow(llvm::StringRef First, llvm::StringRef Second);

  /// These act on the name with this value, if there is one.
  void markUsed(const Space *In, uint64_t Value);
  bool markSiteIdle(const Space *In, uint64_t Value);

  /// Marks each name as used that still has a site in doubt.
  void settleDoubts();
  bool allUsed() const;

  void reportCollisions(clang::DiagnosticsEngine &Diags) const;

  /// Every name, or only the used ones, without its text.
  std::vector<SealedName> seal(bool OnlyUsed) const;

  const clang::SourceManager &Sources;
  const clang::LangOptions &Language;
  NameTable Table;
  /// One for each name in the table.
  std::vector<Use> Uses;
  std::set<std::pair<std::string, std::string>> AllowedPairs;
  /// Names that arrived without text, by space and value.
  std::multimap<std::pair<const Space *, uint64_t>, SealedName> Sealed;
  /// The files with idle declarations that lead to a name. A user of their
  /// precompiled form may wake those.
  std::set<clang::FileID> IdleFiles;
};

/// Text for a pragma or a precompiled file, and its inverse, which returns
/// false when the text is damaged.
std::string printSealedNames(llvm::ArrayRef<SealedName> Names);
bool readSealedNames(llvm::StringRef Text, UnitNames &Into);

} // namespace consthash

#endif

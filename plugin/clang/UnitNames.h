// The names of one translation unit: where each was first seen, and whether
// the object will use it.

#ifndef CONSTHASH_CLANG_UNITNAMES_H
#define CONSTHASH_CLANG_UNITNAMES_H

#include "names/NameTable.h"
#include "clang/Basic/SourceLocation.h"

namespace clang {
class DiagnosticsEngine;
} // namespace clang

namespace consthash {

/// All that the linker, or a compile of preprocessed output, learns of a name.
struct SealedName {
  Algorithm Space;
  bool Used;
  uint64_t Value;
  /// Tells names with one value apart. An allowed pair shares one.
  uint64_t Digest;
};

struct UnitNames {
  struct Use {
    clang::SourceLocation Place;
    bool Used;
    /// False while a precompiled file that we read says all there is to say.
    bool Local;
  };

  void add(const Name &New, Use NewUse);
  void allow(llvm::StringRef First, llvm::StringRef Second);

  /// Marks the name with this value, if there is one, as used.
  void markUsed(Algorithm Space, uint64_t Value);
  bool allUsed() const;

  void reportCollisions(clang::DiagnosticsEngine &Diags) const;

  /// Every name, or only the used ones, without its text.
  std::vector<SealedName> seal(bool OnlyUsed) const;

  NameTable Table;
  /// One for each name in the table.
  std::vector<Use> Uses;
  std::set<std::pair<std::string, std::string>> AllowedPairs;
  /// Names that arrived without text, by space and value.
  std::multimap<std::pair<Algorithm, uint64_t>, SealedName> Sealed;
  /// The files with a name that only the AST can show to be used.
  std::set<clang::FileID> FilesToSearch;
};

/// Text for a pragma or a precompiled file, and its inverse, which returns
/// false when the text is damaged.
std::string printSealedNames(llvm::ArrayRef<SealedName> Names);
bool readSealedNames(llvm::StringRef Text, UnitNames &Into);

} // namespace consthash

#endif

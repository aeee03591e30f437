// The names of one translation unit, and their collisions.
//
// Values and digests are enough to see that nothing collides, and are all that
// the link check needs. Text and places are needed only to word an error or to
// apply an allowed pair. So those of a precompiled header, which may have
// thousands, are normally never read.

#ifndef CONSTHASH_CLANG_UNITNAMES_H
#define CONSTHASH_CLANG_UNITNAMES_H

#include "UsageTable.h"
#include "names/NameTable.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Basic/SourceLocation.h"
#include <functional>

namespace clang {
class DiagnosticsEngine;
} // namespace clang

namespace consthash {

inline bool isPrecompiling(const clang::LangOptions &Language) {
  return Language.CompilingPCH || Language.isCompilingModule();
}

inline bool isModuleInterface(const clang::LangOptions &Language) {
  return Language.getCompilingModule() ==
         clang::LangOptions::CMK_ModuleInterface;
}

struct PlacedName : Name {
  clang::SourceLocation Place;
};

class UnitNames {
public:
  using NameReader = std::function<std::vector<PlacedName>()>;

  UnitNames(const clang::SourceManager &Sources,
            const clang::LangOptions &Language)
      : Sources(Sources), Language(Language) {}

  /// Enters one site of a name. The text is copied.
  void record(const Name &N, clang::SourceLocation Place);
  void allow(llvm::StringRef First, llvm::StringRef Second);

  /// Enters a name from a precompiled file or from preprocessed input. Returns
  /// whether it may be one that this unit has not met.
  bool addWithoutText(const UsageTable::Entry &New);
  /// \p Read gives the text of some of those, if it turns out to be needed.
  void addLazily(NameReader Read) { Unread.push_back(std::move(Read)); }

  /// Reports collisions. Call it once, when all names and pairs are in.
  void finish(clang::DiagnosticsEngine &Diags);

  /// After that: \p Own, or the symbol that an allowed pair gives it.
  LinkSymbol withAllowedPairs(const LinkSymbol &Own) const;

  /// The first site of each name that was recorded and had not been loaded.
  llvm::ArrayRef<PlacedName> recorded() const { return Recorded; }
  const auto &allowedPairs() const { return AllowedPairs; }

  UsageTable Usage;
  /// Preprocessed input has said that it lists all its names.
  bool HasPreprocessedList = false;

private:
  void reportTextlessCollisions(clang::DiagnosticsEngine &Diags) const;

  const clang::SourceManager &Sources;
  const clang::LangOptions &Language;
  llvm::BumpPtrAllocator Texts;
  std::vector<PlacedName> Recorded;
  std::vector<NameReader> Unread;
  std::set<std::pair<std::string, std::string>> AllowedPairs;
  /// Each name whose value came with another digest too.
  std::vector<LinkSymbol> Rivals;
  /// Every name with its text, if there are rivals or allowed pairs.
  NameTable WithText;
};

} // namespace consthash

#endif

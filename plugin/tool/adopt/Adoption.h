// The names that a project gives to its own hash functions.

#ifndef CONSTHASH_TOOL_ADOPT_ADOPTION_H
#define CONSTHASH_TOOL_ADOPT_ADOPTION_H

#include "tool/io/Report.h"
#include "tool/scan/SourceList.h"
#include "llvm/Support/Allocator.h"

namespace consthash {

struct Adoption {
  /// Fails for one that is not spelled as a function's name.
  llvm::Error checkFunctions() const;

  std::vector<std::string> Functions;
  /// Empty if there is none.
  std::string Hasher;
};

struct AdoptedUse {
  Name Used;
  Place Where;
};

struct AdoptedNames {
  struct Tally {
    std::string Function;
    bool IsFound = false;
    size_t Sites = 0;
    std::vector<Place> UncheckedCalls = {};
  };

  /// Fails, with a suggestion, for each function that no source declares.
  llvm::Error checkAllFound() const;
  /// Says how much of each function was read, and if asked, where it was not.
  void showTallies(bool WithUncheckedCalls) const;

  /// Each site once, in the order of the sources.
  std::vector<AdoptedUse> Distinct;
  /// From scanAdoptedInObjects, the sites of each object.
  std::vector<std::vector<AdoptedUse>> Uses;
  /// From that too, the functions that each object's source declares.
  std::vector<std::vector<std::string>> Declared;
  /// For each function, the hasher's value of each listed text.
  std::vector<std::vector<Name>> Listed;
  /// For each job, whether it may use HASH too.
  std::vector<bool> IncludesOurHeader;
  /// The hasher and the compiler differ, and that has been shown.
  bool HasFindings = false;

  std::vector<Tally> Tallies;
  std::set<std::string> SimilarFunctions;
  /// Owns the text of the sites and their places.
  llvm::BumpPtrAllocator Storage;
};

/// Fails if a site gets no value. The hasher, if there is one, also hashes
/// \p ListedTexts, which must pass canSendToHasher.
llvm::Expected<AdoptedNames>
scanAdopted(const Adoption &Adopted, const SourceList &Sources,
            llvm::ArrayRef<llvm::StringRef> ListedTexts = {});

/// The same for the sources of \p Objects. One that has no entry in the compile
/// database, or is not C or C++, has no sites.
llvm::Expected<AdoptedNames>
scanAdoptedInObjects(const Adoption &Adopted, llvm::StringRef BuildFolder,
                     llvm::ArrayRef<std::string> Objects);

} // namespace consthash

#endif

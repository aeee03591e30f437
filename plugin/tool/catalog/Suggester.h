// Finds the name that a mistyped one was meant to be.

#ifndef CONSTHASH_TOOL_CATALOG_SUGGESTER_H
#define CONSTHASH_TOOL_CATALOG_SUGGESTER_H

#include "names/Name.h"
#include "llvm/ADT/ArrayRef.h"
#include <vector>

namespace consthash {

/// An edit adds, drops or changes a byte, or swaps two neighbours. Case and the
/// kind of slash cost nothing.
class Suggester {
public:
  static constexpr unsigned MaxEdits = 8;

  explicit Suggester(llvm::ArrayRef<Name> Names);

  /// The name fewest edits away, if that is at most \p Limit. Of equals, it is
  /// the first in byte order.
  const Name *nearest(llvm::StringRef Text, unsigned Limit) const;

private:
  /// Sorted, the candidates form a trie: a search shares the work on a common
  /// prefix, and leaps over all that start with a hopeless one.
  struct Candidate {
    std::string Canonical;
    const Name *Original;
    /// The length of the prefix in common with the candidate before.
    size_t Shared;
    /// The next candidate whose Shared is smaller.
    size_t Leap;
  };

  const Name *search(llvm::StringRef Canonical, unsigned Limit) const;

  std::vector<Candidate> Candidates;
};

} // namespace consthash

#endif

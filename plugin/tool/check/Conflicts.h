// Finds the text behind each conflict, and reports those that are collisions.

#ifndef CONSTHASH_TOOL_CHECK_CONFLICTS_H
#define CONSTHASH_TOOL_CHECK_CONFLICTS_H

#include "tool/check/NameSet.h"
#include <set>

namespace consthash {

class ConflictReporter {
public:
  enum Occasion {
    /// Before a link, whose inputs are all up to date.
    BeforeLink,
    /// A linker has failed. It accepts no conflict, not even an allowed pair's.
    AfterFailedLink,
    /// An excluded target may be out of date, and then counts as not built.
    AfterBuild,
  };

  ConflictReporter(const Manifest &Build, Occasion When)
      : Build(Build), When(When) {}

  /// Shows each collision in \p Names that it has not shown before. Only the
  /// sources behind a conflict are scanned.
  void report(const NameSet &Names);

  bool hasFindings() const { return !Shown.empty(); }

private:
  const Manifest &Build;
  const Occasion When;
  /// The digests of each conflict that was an error.
  std::set<std::vector<uint64_t>> Shown;
};

} // namespace consthash

#endif

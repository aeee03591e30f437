// Settles disputes by the names' text, and words the errors.

#ifndef CONSTHASH_TOOL_CHECK_DISPUTES_H
#define CONSTHASH_TOOL_CHECK_DISPUTES_H

#include "tool/check/NameSet.h"
#include <set>

namespace consthash {

class DisputeReporter {
public:
  enum Occasion {
    /// Before a link, whose inputs are all up to date.
    BeforeLink,
    /// A linker has failed. It accepts no dispute, not even an allowed pair's.
    AfterFailedLink,
    /// An excluded target may be out of date, and then counts as not built.
    AfterBuild,
  };

  DisputeReporter(const Manifest &Build, Occasion When)
      : Build(Build), When(When) {}

  /// Shows each collision in \p Names that it has not shown before. Only the
  /// sources behind a dispute are scanned.
  void report(const NameSet &Names);

  bool hasFindings() const { return !Shown.empty(); }

private:
  const Manifest &Build;
  const Occasion When;
  /// The digests of each dispute that was an error.
  std::set<std::vector<uint64_t>> Shown;
};

} // namespace consthash

#endif

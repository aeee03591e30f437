// What the plugin tells `consthash scan --adopt` about one source.

#ifndef CONSTHASH_NAMES_ADOPTIONREPORT_H
#define CONSTHASH_NAMES_ADOPTIONREPORT_H

#include "names/Algorithm.h"
#include <optional>
#include <set>
#include <vector>

namespace consthash {

/// A call that gives text to an adopted function.
struct ReportedCall {
  bool isSite() const { return Own != nullptr; }

  /// Its position among the adopt options.
  unsigned Function = 0;
  std::string File;
  unsigned Line = 0, Column = 0;

  /// Null, with nothing in the fields below, if the call names nothing.
  const Algorithm *Own = nullptr;
  std::string Text;
  std::optional<uint64_t> Value;
  /// Why there is no value.
  std::string Obstacle;
};

struct AdoptionReport {
  std::string print() const;
  /// Gives nothing unless \p Printed is a whole report.
  static std::optional<AdoptionReport> parse(llvm::StringRef Printed);

  std::vector<ReportedCall> Calls;
  /// The positions of the functions that the source declares.
  std::set<unsigned> Found;
  /// Functions that the user may have meant by one that is not found.
  std::set<std::string> Similar;
  /// Every file that was read.
  std::set<std::string> Files;
  bool IncludesOurHeader = false;
};

} // namespace consthash

#endif

// What -fplugin-arg-consthash-NAME can choose.

#ifndef CONSTHASH_CLANG_OPTIONS_H
#define CONSTHASH_CLANG_OPTIONS_H

#include "llvm/ADT/StringSet.h"
#include <vector>

namespace consthash {

struct Options {
  bool LinkCheck = true;
  /// Adds MarkSymbol to an object whose names are all listed.
  bool Mark = false;
  /// The static checks that are turned off, by name.
  llvm::StringSet<> SkippedChecks;
  /// A project's own hash functions, as they were written.
  std::vector<std::string> Adopted;
  /// A scan will check those that cannot be evaluated, so they get no warning.
  bool HasHasher = false;
  /// Prints an AdoptionReport for `consthash scan`, and does nothing else.
  bool ReportsSites = false;
};

} // namespace consthash

#endif

// A name with its value, and the words in which names are shown to users.

#ifndef CONSTHASH_NAMES_NAME_H
#define CONSTHASH_NAMES_NAME_H

#include "names/Algorithm.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace consthash {

struct Name {
  Name(Algorithm Algo, llvm::StringRef Text)
      : Text(Text), Value(hashText(Algo, Text)), Algo(Algo) {}

  std::string foldedText() const { return foldText(Algo, Text); }
  HexValue hex() const { return {Algo, Value}; }

  /// As it was written, before any folding.
  llvm::StringRef Text;
  uint64_t Value;
  Algorithm Algo;
};

/// \p Text with backslash escapes for backslashes, control characters and bytes
/// that are not UTF-8, so that it is safe on a terminal.
std::string escapeText(llvm::StringRef Text);

/// The same onto a stream, with no copy where nothing needs escaping.
void printEscaped(llvm::raw_ostream &Out, llvm::StringRef Text);

/// The same between double quotes, which are then escaped too.
std::string quoteText(llvm::StringRef Text);

/// The error at the later of two colliding names.
std::string describeCollision(const Name &Later, const Name &Earlier);

/// The note at the earlier one.
std::string describeEarlierUse(const Name &Earlier);

} // namespace consthash

#endif

// A name with its value, and the words in which names are shown to users.

#ifndef CONSTHASH_NAMES_NAME_H
#define CONSTHASH_NAMES_NAME_H

#include "names/Algorithm.h"
#include <optional>

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace consthash {

struct Name {
  Name(const Algorithm &Algo, llvm::StringRef Text)
      : Name(Algo, Text, Algo.Hash(Text)) {}
  /// For a value that was computed elsewhere.
  Name(const Algorithm &Algo, llvm::StringRef Text, uint64_t Value)
      : Text(Text), Value(Value), Algo(&Algo) {}

  /// \p Text, to which a project's own function gave \p Value. It has the
  /// algorithm of a macro that gives the same value, or else \p Own.
  static Name adopted(const Algorithm &Own, llvm::StringRef Text,
                      uint64_t Value);

  const Space &space() const { return *Algo->ValueSpace; }
  HexValue hex() const { return {space().Bits, Value}; }

  /// The spelling that stands for all those of this name.
  std::string canonicalText() const {
    return Algo->isPath() ? canonicalPath(Text) : Text.str();
  }

  /// For a name of an own algorithm: a spelling, in one case or with one kind
  /// of slash, for which a macro gives this value. A function that takes FNV-1a
  /// of the upper case makes "jump" the very name that HASH("JUMP") is.
  std::optional<std::string> macroSpelling() const;

  /// Two names with one value are one name if this is the same.
  std::string identity() const;

  /// Stands for the text in an object file, which must not hold the text.
  uint64_t digest() const;

  /// As it was written.
  llvm::StringRef Text;
  uint64_t Value;
  const Algorithm *Algo;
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

// The hash algorithms. Each is one row of the table in Algorithm.cpp, which is
// all that the plugin and the command know of it.

#ifndef CONSTHASH_NAMES_ALGORITHM_H
#define CONSTHASH_NAMES_ALGORITHM_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/MathExtras.h"
#include <cstdint>
#include <optional>
#include <string>

namespace consthash {

/// Values that a program may compare with each other. Two names collide only
/// within one space. There is one object for each, so addresses tell them
/// apart.
struct Space {
  /// These three reach the link check's symbols, and so never change.
  llvm::StringLiteral Name;
  unsigned Bits;
  /// Keeps the digests of one text in different spaces apart.
  uint64_t DigestSalt;

  /// The value that \p Wide is, if it was widened with or without its sign.
  std::optional<uint64_t> narrow(uint64_t Wide) const {
    if (!llvm::isUIntN(Bits, Wide) && !llvm::isIntN(Bits, Wide))
      return std::nullopt;
    return Wide & llvm::maxUIntN(Bits);
  }
  /// The position in allSpaces.
  unsigned index() const;
};

struct Algorithm {
  /// Which spellings are one name. Paths are, if they differ only in ASCII case
  /// or the kind of slash.
  enum Spelling { Exact, Path };

  /// What users write after -a, such as "path32".
  llvm::StringLiteral Name;
  /// The short macro, such as "HASH_PATH".
  llvm::StringLiteral Macro;
  /// How the run-time functions' names start, such as "consthash_path".
  llvm::StringLiteral FunctionPrefix;
  const Space *ValueSpace;
  Spelling Compares;
  uint64_t (*Hash)(llvm::StringRef Text);

  bool isPath() const { return Compares == Path; }
  /// Whether it stands for any function of a project's own. Such a row has no
  /// macro and no Hash, so its names must bring their values.
  bool isOwn() const { return Hash == nullptr; }
  /// The position in the table.
  unsigned index() const;
};

/// Those that we can compute, in the order in which a database lists the
/// entries of one text.
llvm::ArrayRef<Algorithm> allAlgorithms();
/// The rest of the table: one row for each width that can be adopted.
llvm::ArrayRef<Algorithm> ownAlgorithms();
/// The inverse of Algorithm::index.
const Algorithm &algorithmAt(unsigned Index);
/// That of HASH.
extern const Algorithm &DefaultAlgorithm;

/// These give null for what is not known.
const Algorithm *findAlgorithm(llvm::StringRef Name);
const Algorithm *findOwnAlgorithm(unsigned Bits);
const Space *findSpace(llvm::StringRef Name);

llvm::ArrayRef<const Space *> allSpaces();

/// The one spelling that stands for all those of a path: lower case, with
/// forward slashes.
std::string canonicalPath(llvm::StringRef Text);

/// A value as users see it, such as 0x08826ee5, made without allocating.
class HexValue {
public:
  HexValue(unsigned Bits, uint64_t Value);
  llvm::StringRef str() const { return {Chars, Size}; }

private:
  char Chars[18];
  unsigned Size;
};

} // namespace consthash

#endif

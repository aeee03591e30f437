// Reads what runtime/consthash/detail/tool/marked.h leaves in preprocessed
// code.

#ifndef CONSTHASH_TOOL_DRIVER_MARKERS_H
#define CONSTHASH_TOOL_DRIVER_MARKERS_H

#include "tool/io/Report.h"
#include "llvm/ADT/Hashing.h"

namespace consthash {

struct NameUse {
  Name Used;
  /// As the compiler spells it, or as resolveFrom has made it.
  llvm::StringRef File;
  unsigned Line;
};

struct AllowedPair {
  llvm::StringRef First, Second;
};

struct Site : NameUse {
  /// The macro that launch defines to give this use its value.
  llvm::StringRef Key;
  /// It was expanded, and then stringified by a macro of the user's.
  bool IsQuoted = false;
  /// In C++20 that has a type of its own.
  bool IsU8Literal = false;
};

/// Something in the code, and where it is.
struct Remark {
  Place Where;
  std::string Text;
};

/// What marked.h reports of the compiler and the language.
enum class Trait {
  /// The source includes our header. Without that, no other trait is known.
  IsMarked,
  /// launched.h works on it.
  Launchable,
  IsGcc,
  IsClang,
  /// It can compare string literals in a constant expression.
  ComparesText,
  /// It can do so in a constexpr function too.
  HasConstexpr,
  /// It puts even the operand of sizeof in its output.
  EmitsMeasuredText,
  /// It reads escapes such as \N{DEGREE SIGN} and \o{260}.
  HasBracedEscapes,
  /// `#pragma GCC target` and `optimize` change its macros, except under -E.
  IgnoresOptionPragmas,
  /// It writes ELF for an ordinary linker, and takes assembly in C.
  TakesLinkCheck,
};

struct Markers {
  bool has(Trait Wanted) const { return Traits >> int(Wanted) & 1; }
  bool hasSameNames(const Markers &Other) const;
  /// Whether \p Text holds this run's date or time.
  bool isClockIn(llvm::StringRef Text) const;
  /// Directives that give a later run the same date and time.
  std::string stopClock() const;
  /// One for each of Refusals.
  llvm::Error refusalErrors() const;
  /// Makes the files of sites and refusals relative to the current folder, or
  /// absolute, given the \p Folder where the preprocessor ran.
  void resolveFrom(llvm::StringRef Folder);

  std::vector<Site> Sites;
  std::vector<AllowedPair> Allowed;
  /// Uses whose argument is no name, and why.
  std::vector<Remark> Refusals;
  /// Names with an escape that we and the compiler may not read alike.
  std::vector<Remark> UnclearEscapes;
  /// Such as target("avx2"), less those that a system header keeps to itself.
  std::vector<Remark> OptionPragmas;
  /// The files of `import "file";`.
  std::vector<Remark> HeaderUnits;
  /// Each file that was entered, once. The source itself may be missing.
  std::vector<llvm::StringRef> Included;
  /// The precompiled header that GCC loaded, if any.
  llvm::StringRef Precompiled;
  /// The values of __DATE__ and __TIME__.
  llvm::StringRef Date, Time;
  uint32_t Traits = 0;
  /// A digest of every token, but for keys and the clock.
  llvm::hash_code Tokens = 0;
  /// Owns all the text above.
  llvm::BumpPtrAllocator Storage;
};

Markers readMarkers(std::string Code);

} // namespace consthash

#endif

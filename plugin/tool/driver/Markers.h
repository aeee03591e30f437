// Reads what runtime/consthash/detail/tool/marked.h leaves in preprocessed
// code.

#ifndef CONSTHASH_TOOL_DRIVER_MARKERS_H
#define CONSTHASH_TOOL_DRIVER_MARKERS_H

#include "tool/io/Report.h"
#include "llvm/ADT/Hashing.h"

namespace consthash {

struct NameUse {
  Name Used;
  /// As the compiler spells it, or absolute if it ran in another folder.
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
  bool IsQuoted;
};

/// A use whose argument is no name.
struct Refusal {
  Place Where;
  std::string Reason;
};

struct Markers {
  /// One for each of Refusals.
  llvm::Error refusalErrors() const;

  std::vector<Site> Sites;
  std::vector<AllowedPair> Allowed;
  std::vector<Refusal> Refusals;
  /// Each file that was entered, once. The source itself may be missing.
  std::vector<llvm::StringRef> Included;
  /// The values of __DATE__ and __TIME__.
  llvm::StringRef Date, Time;
  /// The compiler puts even the operand of sizeof in its output.
  bool EmitsMeasuredText = false;
  /// A digest of every number in the code.
  llvm::hash_code Numbers = 0;
  /// Owns all the text above.
  llvm::BumpPtrAllocator Storage;
};

/// Files are given as seen from \p Folder, where the preprocessor ran.
Markers readMarkers(std::string Code, llvm::StringRef Folder);

} // namespace consthash

#endif

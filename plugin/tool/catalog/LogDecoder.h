// Copies a stream of bytes, and puts the name after each known value in it.

#ifndef CONSTHASH_TOOL_CATALOG_LOGDECODER_H
#define CONSTHASH_TOOL_CATALOG_LOGDECODER_H

#include "names/NameTable.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"

namespace consthash {

/// The output does not depend on how the input was cut into pieces, and memory
/// does not grow with the length of a line.
class LogDecoder {
public:
  LogDecoder(const NameTable &Known, llvm::raw_ostream &Out);

  /// Writes all but a last word that the next piece may continue.
  void feed(llvm::StringRef Piece);
  void finish() { drain(/*AtEnd=*/true); }

private:
  void drain(bool AtEnd);
  void lookUpWord(llvm::StringRef Before, llvm::StringRef Word,
                  llvm::StringRef After);
  void lookUpNumber(llvm::StringRef Before, llvm::StringRef Word,
                    llvm::StringRef After);
  unsigned filterBit(uint64_t Value) const;
  void lookUp(uint64_t Value);

  llvm::raw_ostream &Out;
  /// Most numbers in a log are no names, and this rules them out in the cache.
  llvm::BitVector MayBeKnown;
  /// What is written for each value: its names, escaped beforehand.
  llvm::DenseMap<std::pair<const Space *, uint64_t>, llvm::StringRef> Labels;
  llvm::BumpPtrAllocator LabelTexts;
  /// Those in which there are names.
  llvm::SmallVector<const Space *> Spaces;
  llvm::SmallVector<llvm::StringRef> Matches;
  /// A few bytes that are already written, then those that are not.
  std::string Window;
  size_t Written = 0;
  std::string DigitRuns;
};

} // namespace consthash

#endif

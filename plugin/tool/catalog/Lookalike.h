// Names that look the same on a screen and are other bytes.
//
// Unicode can write an accented letter as one character, as keyboards do, or
// decomposed into the letter and a combining mark, as a Mac does in file names.

#ifndef CONSTHASH_TOOL_CATALOG_LOOKALIKE_H
#define CONSTHASH_TOOL_CATALOG_LOOKALIKE_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace consthash {

/// Whether one text has a letter with combining marks wherever the two differ,
/// and the other a single accented letter. It does not compare the accents.
bool mayDifferByDecomposition(llvm::StringRef First, llvm::StringRef Second);

/// A sentence with the code points where \p Listed first differs from \p
/// Wanted. It is empty if both are ASCII there, as a reader then sees the
/// difference.
std::string describeHiddenDifference(llvm::StringRef Wanted,
                                     llvm::StringRef Listed);

} // namespace consthash

#endif

// A file, a pipe or standard input, read in pieces as they arrive.

#ifndef CONSTHASH_TOOL_IO_INPUTFILE_H
#define CONSTHASH_TOOL_IO_INPUTFILE_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace consthash {

/// What messages call \p Path, where "-" is standard input.
llvm::StringRef inputName(llvm::StringRef Path);

/// Passes each piece of \p Path to \p Consume without waiting for more, until
/// the end or an error. A regular file above \p MaxSize is refused unread.
llvm::Error
readPieces(llvm::StringRef Path, uint64_t MaxSize,
           llvm::function_ref<llvm::Error(llvm::StringRef)> Consume);

} // namespace consthash

#endif

// Replaces a file so that readers see all of the old one or all of the new.

#ifndef CONSTHASH_TOOL_IO_ATOMICFILE_H
#define CONSTHASH_TOOL_IO_ATOMICFILE_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace consthash {

/// Leaves a file that already holds these bytes alone, and follows a symbolic
/// link. "-", a pipe or a device is written to directly.
llvm::Error
writeAtomically(llvm::StringRef Path,
                llvm::function_ref<void(llvm::raw_ostream &)> Write);

} // namespace consthash

#endif

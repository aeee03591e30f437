// Replaces a file so that readers see all of the old one or all of the new.

#ifndef CONSTHASH_TOOL_IO_ATOMICFILE_H
#define CONSTHASH_TOOL_IO_ATOMICFILE_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"

namespace consthash {

/// Leaves a file that already holds these bytes alone, and follows a symbolic
/// link. "-", a pipe or a device is written to directly. A file keeps its mode
/// and, as far as we may set them, its owner and group. A new one gets \p Mode,
/// less the umask.
llvm::Error writeAtomically(llvm::StringRef Path,
                            llvm::function_ref<void(llvm::raw_ostream &)> Write,
                            unsigned Mode = llvm::sys::fs::all_read |
                                            llvm::sys::fs::all_write);

} // namespace consthash

#endif

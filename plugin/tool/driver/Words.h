// Command lines as text: shell commands and response files.

#ifndef CONSTHASH_TOOL_DRIVER_WORDS_H
#define CONSTHASH_TOOL_DRIVER_WORDS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>
#include <vector>

namespace consthash {

using Words = std::vector<std::string>;

/// Splits as a POSIX shell does. Gives nothing if a quote is left open.
std::optional<Words> splitShellCommand(llvm::StringRef Command);

/// Replaces each `@file` by its words. One that cannot be read, or includes
/// itself, stays.
Words expandResponseFiles(llvm::ArrayRef<std::string> Command,
                          llvm::StringRef Folder);

std::string writeResponseFile(llvm::ArrayRef<std::string> Arguments);

/// \p Path as seen from \p Folder, which is empty for the current one.
std::string resolvePath(llvm::StringRef Folder, llvm::StringRef Path);

/// The same from the root, with no `..`. The file need not exist.
std::string absolutePath(llvm::StringRef Folder, llvm::StringRef Path);

} // namespace consthash

#endif

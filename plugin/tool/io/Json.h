// JSON from a file that may be damaged.

#ifndef CONSTHASH_TOOL_IO_JSON_H
#define CONSTHASH_TOOL_IO_JSON_H

#include "llvm/Support/JSON.h"
#include <optional>

namespace consthash {

/// llvm::json::parse, but safe on any nesting. An error names no file.
llvm::Expected<llvm::json::Value> parseJson(llvm::StringRef Text);

/// The text of each object in an array of objects, found without parsing them.
/// Gives nothing if \p Text does not have that shape.
std::optional<std::vector<llvm::StringRef>>
splitJsonArray(llvm::StringRef Text);

} // namespace consthash

#endif

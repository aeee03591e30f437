// JSON from a file that may be damaged.

#ifndef CONSTHASH_TOOL_IO_JSON_H
#define CONSTHASH_TOOL_IO_JSON_H

#include "llvm/Support/JSON.h"

namespace consthash {

/// llvm::json::parse, but safe on any nesting. An error names no file.
llvm::Expected<llvm::json::Value> parseJson(llvm::StringRef Text);

} // namespace consthash

#endif

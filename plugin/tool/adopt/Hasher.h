// Runs a project's own program to hash names: --hasher COMMAND.

#ifndef CONSTHASH_TOOL_ADOPT_HASHER_H
#define CONSTHASH_TOOL_ADOPT_HASHER_H

#include "names/Name.h"
#include "llvm/Support/Error.h"
#include <vector>

namespace consthash {

/// A name goes to the hasher as a line of text.
inline bool canSendToHasher(llvm::StringRef Text) {
  return Text.find_first_of(llvm::StringRef("\n\r\0", 3)) ==
         llvm::StringRef::npos;
}

/// Starts \p Command once, and returns each of \p Texts with its value under
/// \p Function.
llvm::Expected<std::vector<Name>>
runHasher(llvm::StringRef Command, llvm::StringRef Function,
          llvm::ArrayRef<llvm::StringRef> Texts);

/// The second half of that. \p Who is how an error starts.
llvm::Expected<std::vector<Name>>
parseHasherAnswer(llvm::StringRef Lines, llvm::ArrayRef<llvm::StringRef> Texts,
                  const std::string &Who);

} // namespace consthash

#endif

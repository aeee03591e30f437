// What a compiler, with given flags, says of itself and its target.

#ifndef CONSTHASH_TOOL_ADOPT_COMPILERPROFILE_H
#define CONSTHASH_TOOL_ADOPT_COMPILERPROFILE_H

#include "tool/driver/Words.h"
#include <map>

namespace consthash {

struct CompilerProfile {
  /// Has the compiler \p Line preprocess an empty file in \p Language. An error
  /// means that it could not be run at all.
  static llvm::Expected<CompilerProfile>
  ask(Words Line, llvm::StringRef Language, llvm::StringRef Folder);

  /// The body of a predefined macro, or empty if there is none.
  llvm::StringRef macro(llvm::StringRef Name) const;

  /// If it refused, what it said, with nothing in the fields below.
  std::optional<std::string> Refusal;
  /// Such as arm-none-eabi, or empty if it did not say.
  std::string Target;
  std::map<std::string, std::string, std::less<>> Macros;
  /// Where it looks for `#include <...>`, in order.
  Words IncludeFolders;
};

} // namespace consthash

#endif

// Keeps launch's temporary files out of the rules that a compiler writes.

#ifndef CONSTHASH_TOOL_LAUNCH_DEPENDENCYFILE_H
#define CONSTHASH_TOOL_LAUNCH_DEPENDENCYFILE_H

#include "tool/driver/CompileCommand.h"

namespace consthash {

/// Where \p Command may write its rules. Compilers differ when it is not said.
Words dependencyFiles(const CompileCommand &Command);

/// \p Rules with no mention of a file called \p Name, in whatever folder.
std::string withoutPrerequisite(llvm::StringRef Rules, llvm::StringRef Name);

/// \p Rules with another target for the first of them.
std::string withTarget(llvm::StringRef Rules, llvm::StringRef Target);

/// Empty unless \p Path is a regular file.
std::string readRules(llvm::StringRef Path);
llvm::Error writeRules(llvm::StringRef Path, llvm::StringRef Rules);

} // namespace consthash

#endif

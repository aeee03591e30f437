// Gives the plugin the LLVM module that Clang generates.

#ifndef CONSTHASH_CLANG_MODULEHOOK_H
#define CONSTHASH_CLANG_MODULEHOOK_H

#include <functional>

namespace clang {
class CodeGenOptions;
} // namespace clang

namespace llvm {
class Module;
} // namespace llvm

namespace consthash {

/// Has the backend call \p Change once, before it optimises or writes the
/// module. The AST may be gone by then.
void changeGeneratedModule(clang::CodeGenOptions &Options,
                           std::function<void(llvm::Module &)> Change);

} // namespace consthash

#endif

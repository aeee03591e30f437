// Gives the plugin the LLVM module that Clang generates.

#ifndef CONSTHASH_CLANG_MODULEHOOK_H
#define CONSTHASH_CLANG_MODULEHOOK_H

#include <memory>

namespace clang {
class CodeGenOptions;
} // namespace clang

namespace llvm {
class Module;
} // namespace llvm

namespace consthash {

struct ModuleHook {
  virtual ~ModuleHook() = default;
  virtual void beforeOptimising(const llvm::Module &M) = 0;
  /// Comes last, so that the optimiser does not have to look at what it adds.
  virtual void afterOptimising(llvm::Module &M) = 0;
};

/// Has the backend call both in order, more than once for a fat LTO object. The
/// AST may be gone by then.
void addModuleHook(clang::CodeGenOptions &Options,
                   const std::shared_ptr<ModuleHook> &Hook);

} // namespace consthash

#endif

// Every difference between the supported versions of LLVM and Clang.

#ifndef CONSTHASH_CLANG_COMPAT_H
#define CONSTHASH_CLANG_COMPAT_H

#include "clang/Basic/CodeGenOptions.h"
#include "clang/Basic/Version.h"
#include "clang/Serialization/ASTDeserializationListener.h"
#include <functional>

#if CLANG_VERSION_MAJOR < 18
#include "llvm/Passes/PassPlugin.h"
#include <dlfcn.h>
#endif

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace consthash::compat {

#if CLANG_VERSION_MAJOR < 19
using DeclID = clang::serialization::DeclID;
#else
using DeclID = clang::GlobalDeclID;
#endif

using PassBuilderCallback = std::function<void(llvm::PassBuilder &)>;

#if CLANG_VERSION_MAJOR < 18
// These versions take passes only from a library that they load by path, so
// this library names itself.
inline PassBuilderCallback &pendingCallback() {
  static PassBuilderCallback Callback;
  return Callback;
}

extern "C"
    [[gnu::used, gnu::visibility("default")]] inline llvm::PassPluginLibraryInfo
    llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "consthash", CONSTHASH_VERSION,
          [](llvm::PassBuilder &Builder) { pendingCallback()(Builder); }};
}

inline void extendPipeline(clang::CodeGenOptions &Options,
                           PassBuilderCallback Callback) {
  pendingCallback() = std::move(Callback);
  Dl_info Library;
  dladdr(&pendingCallback(), &Library);
  Options.PassPlugins.emplace_back(Library.dli_fname);
}
#else
inline void extendPipeline(clang::CodeGenOptions &Options,
                           PassBuilderCallback Callback) {
  Options.PassBuilderCallbacks.push_back(std::move(Callback));
}
#endif

} // namespace consthash::compat

#endif

// Every difference between the supported versions of LLVM and Clang.

#ifndef CONSTHASH_COMPAT_H
#define CONSTHASH_COMPAT_H

#include "clang/Basic/CodeGenOptions.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Basic/Version.h"
#include "clang/Lex/Preprocessor.h"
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

/// \p Options must outlive the target.
inline clang::TargetInfo *
createTarget(clang::DiagnosticsEngine &Diags,
             const std::shared_ptr<clang::TargetOptions> &Options) {
#if CLANG_VERSION_MAJOR < 21
  return clang::TargetInfo::CreateTargetInfo(Diags, Options);
#else
  return clang::TargetInfo::CreateTargetInfo(Diags, *Options);
#endif
}

/// \p Macro must have no body yet.
inline void setBody(clang::MacroInfo &Macro, const clang::Token &Only,
                    clang::Preprocessor &PP) {
#if CLANG_VERSION_MAJOR < 15
  Macro.AddTokenToBody(Only);
#else
  Macro.setTokens(Only, PP.getPreprocessorAllocator());
#endif
}

/// Whether the evaluator, when told that it runs ordinary code, takes the
/// branch of `if consteval` that such code would.
inline constexpr bool EvaluatesElseOfIfConsteval = CLANG_VERSION_MAJOR >= 16;

using PassBuilderCallback = std::function<void(llvm::PassBuilder &)>;

#if CLANG_VERSION_MAJOR < 18
// These versions take passes only from a library that they load by path, so
// this library names itself.
inline PassBuilderCallback &pendingCallback() {
  static PassBuilderCallback Callback;
  return Callback;
}

extern "C" [[gnu::visibility("default")]] inline llvm::PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "consthash", CLANG_VERSION_STRING,
          [](llvm::PassBuilder &Builder) { pendingCallback()(Builder); }};
}

inline void extendPipeline(clang::CodeGenOptions &Options,
                           PassBuilderCallback Callback) {
  // Emits the entry point in the plugin, and not in the command.
  [[gnu::used]] static auto *const EntryPoint = llvmGetPassPluginInfo;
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

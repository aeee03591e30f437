// What differs between versions of Clang.

#ifndef CONSTHASH_TOOL_COMPILER_COMPAT_H
#define CONSTHASH_TOOL_COMPILER_COMPAT_H

#include "clang/Basic/TargetInfo.h"
#include "llvm/Config/llvm-config.h"

namespace consthash {

/// \p Options must outlive the target.
inline clang::TargetInfo *
createTarget(clang::DiagnosticsEngine &Diags,
             const std::shared_ptr<clang::TargetOptions> &Options) {
#if LLVM_VERSION_MAJOR >= 21
  return clang::TargetInfo::CreateTargetInfo(Diags, *Options);
#else
  return clang::TargetInfo::CreateTargetInfo(Diags, Options);
#endif
}

} // namespace consthash

#endif

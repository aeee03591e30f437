// `consthash launch`: folds names for a compiler that cannot load the plugin.

#ifndef CONSTHASH_TOOL_LAUNCH_LAUNCH_H
#define CONSTHASH_TOOL_LAUNCH_LAUNCH_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace consthash {

struct LaunchOptions {
  bool HasLinkCheck = true;
  /// The folder of a compile database whose scans should find the names that
  /// launch has read. If empty, the current one, provided that it has one.
  std::string BuildFolder;
};

/// \p Command is the compiler and its arguments, with response files not yet
/// expanded. Returns the exit status.
llvm::Expected<int> runLaunch(llvm::ArrayRef<const char *> Command,
                              LaunchOptions Options);

} // namespace consthash

#endif

// `consthash launch`: folds names for a compiler that cannot load the plugin.

#ifndef CONSTHASH_TOOL_LAUNCH_LAUNCH_H
#define CONSTHASH_TOOL_LAUNCH_LAUNCH_H

#include "llvm/ADT/ArrayRef.h"

namespace consthash {

/// \p Command is the compiler and its arguments, with response files not yet
/// expanded. Reports its own errors, and returns the exit status.
int runLaunch(llvm::ArrayRef<const char *> Command);

} // namespace consthash

#endif

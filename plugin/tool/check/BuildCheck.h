// The checks of a CMake build.
//
// A *group* is the targets that have one CONSTHASH_GROUP, and the libraries
// that have none. Each program is compared with all the libraries of its group,
// and with whatever else it or they link.

#ifndef CONSTHASH_TOOL_CHECK_BUILDCHECK_H
#define CONSTHASH_TOOL_CHECK_BUILDCHECK_H

#include "tool/check/Manifest.h"

namespace consthash {

// Each returns an exit status, or why the job could not be done.

/// Checks every group.
llvm::Expected<int> checkBuild(Manifest &Build);

/// Checks what \p Line links into \p Linked, and then runs it.
llvm::Expected<int> checkLink(Manifest &Build, const Target &Linked,
                              std::vector<std::string> Line);

/// Writes the objects of \p Wanted and of all that it is compared with to
/// \p Path, for `scan --only`.
llvm::Expected<int> listObjects(Manifest &Build, const Target &Wanted,
                                llvm::StringRef Path);

} // namespace consthash

#endif

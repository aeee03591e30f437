// Learns what each target links from the linker's real command.

#ifndef CONSTHASH_TOOL_CHECK_LINKLINE_H
#define CONSTHASH_TOOL_CHECK_LINKLINE_H

#include "tool/check/Manifest.h"
#include "llvm/ADT/SetVector.h"
#include <optional>

namespace consthash {

using TargetList = llvm::SetVector<const Target *>;

/// The libraries and other files that \p Line links into \p Linked. Gives
/// nothing if it names no object or library of the build.
std::optional<TargetList> readLinkLine(Manifest &Build, const Target &Linked,
                                       llvm::ArrayRef<std::string> Line);

/// Keeps \p Inputs for later checks, which do not see this link line.
llvm::Error noteLinks(const Manifest &Build, const Target &Linked,
                      const TargetList &Inputs);

/// Adds what each of \p Found was noted to link, and so on. Those in \p Known
/// are left out, with all that they link.
void followLinks(Manifest &Build, TargetList &Found,
                 const TargetList &Known = {});

} // namespace consthash

#endif

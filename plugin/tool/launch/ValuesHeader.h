// The header that gives each key of runtime/consthash/detail/tool/site.h its
// value. It holds numbers, and never a name.
//
// A key that stands for a few names tells them apart by size, and every use
// checks its size. Only a key for which that is not enough is counted with
// __COUNTER__, which the user's code may be relying on.

#ifndef CONSTHASH_TOOL_LAUNCH_VALUESHEADER_H
#define CONSTHASH_TOOL_LAUNCH_VALUESHEADER_H

#include "tool/driver/Markers.h"

namespace consthash {

/// The first site of each key that has to be counted.
std::vector<const Site *> findCrowdedSites(const Markers &Found);

/// The start of the header, for every later run: it counts the \p Crowded keys,
/// and stops the clock if a name holds the time.
std::string writePreamble(const Markers &Found,
                          llvm::ArrayRef<const Site *> Crowded);

/// The rest. No site of \p Found may be crowded.
std::string writeValues(const Markers &Found);

} // namespace consthash

#endif

// What a scan remembers of one source, and its form on disk.

#ifndef CONSTHASH_TOOL_SCAN_CACHEENTRY_H
#define CONSTHASH_TOOL_SCAN_CACHEENTRY_H

#include "tool/driver/Markers.h"

namespace consthash {

/// \p Stamps is a digest of the state of every file in Found.Included.
std::string encodeCacheEntry(const Markers &Found, uint64_t Stamps);

/// Gives the sites, less their keys, the pairs and the files; or nothing, if
/// \p Bytes are damaged.
std::optional<Markers> decodeCacheEntry(llvm::StringRef Bytes,
                                        uint64_t &Stamps);

} // namespace consthash

#endif

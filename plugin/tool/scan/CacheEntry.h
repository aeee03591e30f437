// What a scan remembers of one source, and its form on disk.

#ifndef CONSTHASH_TOOL_SCAN_CACHEENTRY_H
#define CONSTHASH_TOOL_SCAN_CACHEENTRY_H

#include "tool/driver/Markers.h"

namespace consthash {

/// It does not own its text.
struct CacheEntry {
  /// What was read, as seen from the command's folder.
  std::vector<llvm::StringRef> Files;
  /// A digest of the state that those files were in.
  uint64_t Stamps;
  llvm::StringRef Content;
};

std::string encodeCacheEntry(const CacheEntry &Entry);
/// Gives nothing if \p Bytes are damaged.
std::optional<CacheEntry> decodeCacheEntry(llvm::StringRef Bytes);

/// The content of an entry of names: the sites less their keys, the allowed
/// pairs, the traits and the precompiled header.
std::string encodeMarkers(const Markers &Found);
/// Its Included are the entry's files.
std::optional<Markers> decodeMarkers(const CacheEntry &Entry);

} // namespace consthash

#endif

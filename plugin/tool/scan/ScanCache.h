// Spares a scan the sources that have not changed since the last one.

#ifndef CONSTHASH_TOOL_SCAN_SCANCACHE_H
#define CONSTHASH_TOOL_SCAN_SCANCACHE_H

#include "tool/driver/Preprocess.h"
#include "tool/io/FileStamp.h"
#include "llvm/ADT/StringMap.h"
#include <mutex>

namespace consthash {

/// One file for each preprocessor command, replaced atomically, so that threads
/// and scans can share a folder. One that cannot be written only costs time.
class ScanCache {
public:
  /// With an empty \p Folder nothing is kept.
  explicit ScanCache(std::string Folder) : Folder(std::move(Folder)) {}
  ~ScanCache();

  /// What preprocess(\p Marking) gives, from the cache if possible. An entry
  /// does not outlast \p Object, whose next compile may find other headers.
  llvm::Expected<Preprocessed> preprocessOnce(const CompileCommand &Marking,
                                              llvm::StringRef Object);

private:
  FileStamp stamp(llvm::StringRef Path);
  uint64_t digestStamps(llvm::ArrayRef<llvm::StringRef> Paths);
  bool isSettled(llvm::StringRef Path);
  std::string entryPath(const CompileCommand &Marking);
  std::optional<Markers> load(const std::string &Entry, uint64_t Built);
  void store(const std::string &Entry, const Markers &Found, uint64_t Built);

  const std::string Folder;
  const llvm::sys::TimePoint<> Start = std::chrono::system_clock::now();
  std::mutex Mutex;
  llvm::StringMap<FileStamp> Stamps;
};

} // namespace consthash

#endif

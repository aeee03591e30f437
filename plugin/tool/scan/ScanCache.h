// Spares a scan the sources that have not changed since the last one.

#ifndef CONSTHASH_TOOL_SCAN_SCANCACHE_H
#define CONSTHASH_TOOL_SCAN_SCANCACHE_H

#include "tool/driver/CompileCommand.h"
#include "tool/io/FileStamp.h"
#include "tool/scan/CacheEntry.h"
#include "llvm/ADT/StringMap.h"
#include <mutex>

namespace consthash {

/// The folder that CONSTHASH_CACHE_DIR names. Otherwise, one in \p BuildFolder,
/// or the user's if that is empty.
std::string cacheFolderFor(llvm::StringRef BuildFolder);

/// One file for each command, replaced atomically, so that threads and scans
/// can share a folder. One that cannot be written only costs time.
class ScanCache {
public:
  /// Where the result of one command is kept.
  struct Slot {
    /// Makes an entry void if it was stored with other \p Bytes.
    void dependOn(llvm::StringRef Bytes);

    std::string Path;
    /// The command's.
    std::string Folder;
    uint64_t Salt = 0;
  };

  /// With an empty \p Folder nothing is kept. No file that has changed since
  /// \p Start is trusted.
  explicit ScanCache(std::string Folder, llvm::sys::TimePoint<> Start =
                                             std::chrono::system_clock::now())
      : Folder(std::move(Folder)), Start(Start) {}
  ~ScanCache();

  /// \p Purpose tells apart results that are not of one kind.
  Slot slotFor(const CompileCommand &Command, llvm::StringRef Purpose);

  /// Calls \p Use, and returns true, if there is an entry that still holds.
  bool load(const Slot &From, llvm::function_ref<void(const CacheEntry &)> Use);
  /// To be called before the run whose result will be stored.
  void waitUntilSettled() const;
  void store(const Slot &To, llvm::ArrayRef<llvm::StringRef> Files,
             llvm::StringRef Content);

  /// A file as it was when this cache first looked at it.
  FileStamp stamp(llvm::StringRef Folder, llvm::StringRef Path);
  uint64_t digestStamps(llvm::StringRef Folder,
                        llvm::ArrayRef<llvm::StringRef> Paths);

  /// Two writes within one tick of the file system's clock leave the same
  /// stamp. So no compiler starts until the tick of Start is over, and a file
  /// that has changed since Start is not trusted. Any write that a compiler did
  /// not see then has a later time than the stamp that is kept.
  static constexpr std::chrono::milliseconds Tick{11};

private:
  bool isSettled(const FileStamp &Stamp) const;

  const std::string Folder;
  const llvm::sys::TimePoint<> Start;
  std::mutex Mutex;
  llvm::StringMap<FileStamp> Stamps;
};

} // namespace consthash

#endif

#include "tool/io/FileStamp.h"
#include <sys/stat.h>

using namespace llvm;

namespace consthash {

static sys::TimePoint<> toTimePoint(const timespec &Time) {
  return sys::toTimePoint(Time.tv_sec, Time.tv_nsec);
}

FileStamp::FileStamp(StringRef Path) {
  struct stat Status;
  if (stat(Path.str().c_str(), &Status) != 0)
    return;
  Changed = toTimePoint(Status.st_ctim);
  Modified = toTimePoint(Status.st_mtim);
  Fields = {static_cast<int64_t>(Status.st_ino), Status.st_size,
            Modified.time_since_epoch().count(),
            Changed.time_since_epoch().count()};
}

} // namespace consthash

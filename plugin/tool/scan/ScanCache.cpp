#include "tool/scan/ScanCache.h"
#include "tool/io/AtomicFile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MD5.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"
#include <thread>

using namespace llvm;
using namespace std::chrono_literals;

namespace consthash {

/// Changes when entries get another form or meaning.
static constexpr StringLiteral EntryFormat = "2";

static StringRef variable(const char *Name) {
  const char *Value = std::getenv(Name);
  return Value ? Value : "";
}

std::string cacheFolderFor(StringRef BuildFolder) {
  if (const char *Chosen = std::getenv("CONSTHASH_CACHE_DIR"))
    return Chosen;
  if (!BuildFolder.empty())
    return resolvePath(BuildFolder, ".consthash-cache");
  SmallString<128> Folder;
  if (sys::path::cache_directory(Folder))
    sys::path::append(Folder, "consthash");
  return Folder.str().str();
}

void ScanCache::Slot::dependOn(StringRef Bytes) {
  Salt = xxHash64(std::to_string(Salt) + Bytes.str());
}

ScanCache::~ScanCache() {
  if (!Folder.empty() && sys::fs::exists(Folder))
    pruneCache(Folder, CachePruningPolicy());
}

FileStamp ScanCache::stamp(StringRef Folder, StringRef Path) {
  SmallString<256> Full(sys::path::is_absolute(Path) ? "" : Folder);
  sys::path::append(Full, Path);
  std::lock_guard Lock(Mutex);
  return Stamps.try_emplace(Full, Full).first->second;
}

uint64_t ScanCache::digestStamps(StringRef Folder, ArrayRef<StringRef> Paths) {
  std::string All;
  for (StringRef Path : Paths)
    All += stamp(Folder, Path).bytes();
  return xxHash64(All);
}

bool ScanCache::isSettled(const FileStamp &Stamp) const {
  // FAT, for one, counts in steps of two seconds.
  bool IsCoarse = Stamp.Changed.time_since_epoch() % 1s == 0s;
  return Stamp.exists() && Stamp.Changed <= Start - (IsCoarse ? 2s : 0s);
}

void ScanCache::waitUntilSettled() const {
  if (!Folder.empty())
    std::this_thread::sleep_until(Start + Tick);
}

ScanCache::Slot ScanCache::slotFor(const CompileCommand &Command,
                                   StringRef Purpose) {
  MD5 Key;
  auto Add = [&](StringRef Part) {
    Key.update(Part);
    Key.update(StringRef("", 1));
  };
  auto AddFile = [&](StringRef Path) {
    Add(stamp(Command.Folder, Path).bytes());
  };
  // It may be a link to ccache, which runs the next program of its name.
  auto AddProgram = [&](StringRef Program) {
    if (sys::path::has_parent_path(Program))
      AddFile(Program);
    for (StringRef Searched : split(variable("PATH"), ':'))
      if (FileStamp Found = stamp(Searched, sys::path::filename(Program));
          Found.exists())
        Add(Found.bytes());
  };

  Add(CONSTHASH_VERSION);
  Add(EntryFormat);
  Add(Purpose);
  // So launch, in the folder, and a scan from outside it find one entry.
  SmallString<128> RealFolder;
  sys::fs::real_path(Command.Folder.empty() ? "." : Command.Folder, RealFolder);
  Add(RealFolder);
  for (const std::string &Word : Command.words())
    Add(Word);
  for (const char *Name :
       {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "OBJC_INCLUDE_PATH",
        "COMPILER_PATH", "GCC_EXEC_PREFIX", "SDKROOT", "SOURCE_DATE_EPOCH",
        "CCC_OVERRIDE_OPTIONS", "CCACHE_BASEDIR", "INCLUDE", "CL", "_CL_",
        "NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "NVCC_CCBIN"})
    Add(variable(Name));
  AddProgram(Command.Compiler);
  for (const Argument &Next : Command.Arguments) {
    if (Next.is({Role::Settings, Role::IncludePrecompiled}))
      AddFile(Next.Value);
    // After a script or the like, a plain word is the real compiler.
    if (Next.is({Role::Other}) && Next.Spelling.front()[0] != '-')
      AddProgram(Next.Spelling.front());
  }

  MD5::MD5Result Digest;
  Key.final(Digest);
  // Only files with this prefix are pruned.
  return {(Folder + "/llvmcache-" + Digest.digest()).str(), Command.Folder};
}

bool ScanCache::load(const Slot &From,
                     function_ref<void(const CacheEntry &)> Use) {
  if (Folder.empty())
    return false;
  auto Bytes = MemoryBuffer::getFile(From.Path);
  if (!Bytes)
    return false;
  std::optional<CacheEntry> Entry = decodeCacheEntry((*Bytes)->getBuffer());
  if (!Entry ||
      Entry->Stamps != digestStamps(From.Folder, Entry->Files) + From.Salt)
    return false;
  Use(*Entry);
  return true;
}

void ScanCache::store(const Slot &To, ArrayRef<StringRef> Files,
                      StringRef Content) {
  auto IsSettled = [&](StringRef File) {
    return isSettled(stamp(To.Folder, File));
  };
  if (Folder.empty() || !all_of(Files, IsSettled) ||
      sys::fs::create_directories(Folder))
    return;
  std::string Bytes = encodeCacheEntry(
      {Files, digestStamps(To.Folder, Files) + To.Salt, Content});
  // It holds the names, so it is for its owner alone.
  consumeError(writeAtomically(
      To.Path, [&](raw_ostream &Out) { Out << Bytes; },
      sys::fs::owner_read | sys::fs::owner_write));
}

} // namespace consthash

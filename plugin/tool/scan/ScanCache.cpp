#include "tool/scan/ScanCache.h"
#include "tool/scan/CacheEntry.h"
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

// Two writes within one tick of the file system's clock leave the same stamp.
// So no compiler starts until the tick in which the scan began is over, and a
// file that has changed since the scan began is not trusted. Any write that a
// compiler did not see then has a later time than the stamp that is kept.
static constexpr auto KernelTick = 11ms;
static constexpr auto WholeSecondsTick = 2s;

static StringRef variable(const char *Name) {
  const char *Value = std::getenv(Name);
  return Value ? Value : "";
}

ScanCache::~ScanCache() {
  if (!Folder.empty())
    pruneCache(Folder, CachePruningPolicy());
}

FileStamp ScanCache::stamp(StringRef Path) {
  std::lock_guard Lock(Mutex);
  return Stamps.try_emplace(Path, Path).first->second;
}

uint64_t ScanCache::digestStamps(ArrayRef<StringRef> Paths) {
  std::string All;
  for (StringRef Path : Paths)
    All += stamp(Path).bytes();
  return xxHash64(All);
}

bool ScanCache::isSettled(StringRef Path) {
  FileStamp Stamp = stamp(Path);
  bool IsCoarse = Stamp.Changed.time_since_epoch() % 1s == 0s;
  return Stamp.exists() &&
         Stamp.Changed <= Start - (IsCoarse ? WholeSecondsTick : 0s);
}

std::string ScanCache::entryPath(const CompileCommand &Marking) {
  MD5 Key;
  auto Add = [&](StringRef Part) {
    Key.update(Part);
    Key.update(StringRef("", 1));
  };
  auto AddFile = [&](StringRef Path) {
    Add(stamp(resolvePath(Marking.Folder, Path)).bytes());
  };
  // It may be a link to ccache, which runs the next program of its name.
  auto AddProgram = [&](StringRef Program) {
    if (sys::path::has_parent_path(Program))
      AddFile(Program);
    for (StringRef Searched : split(variable("PATH"), ':'))
      if (FileStamp Found =
              stamp(resolvePath(Searched, sys::path::filename(Program)));
          Found.exists())
        Add(Found.bytes());
  };

  Add(CONSTHASH_VERSION);
  // Paths in an entry are relative to the current folder, if this is empty.
  SmallString<128> Absolute(Marking.Folder);
  sys::fs::make_absolute(Absolute);
  Add(Absolute);
  Add(Marking.Folder);
  for (const std::string &Word : Marking.words())
    Add(Word);
  for (const char *Name :
       {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "OBJC_INCLUDE_PATH",
        "COMPILER_PATH", "GCC_EXEC_PREFIX", "SDKROOT", "SOURCE_DATE_EPOCH",
        "CCC_OVERRIDE_OPTIONS"})
    Add(variable(Name));
  AddProgram(Marking.Compiler);
  for (const Argument &Next : Marking.Arguments) {
    if (Next.is({Role::Settings, Role::IncludePrecompiled}))
      AddFile(Next.Value);
    // After env or a script, a plain word is the real compiler.
    if (Next.is({Role::Other}) && Next.Spelling.front()[0] != '-')
      AddProgram(Next.Spelling.front());
  }

  MD5::MD5Result Digest;
  Key.final(Digest);
  // Only files with this prefix are pruned.
  return (Folder + "/llvmcache-" + Digest.digest()).str();
}

std::optional<Markers> ScanCache::load(const std::string &Entry,
                                       uint64_t Built) {
  auto Bytes = MemoryBuffer::getFile(Entry);
  if (!Bytes)
    return std::nullopt;
  uint64_t Then = 0;
  std::optional<Markers> Found = decodeCacheEntry((*Bytes)->getBuffer(), Then);
  if (!Found || digestStamps(Found->Included) + Built != Then)
    return std::nullopt;
  return Found;
}

void ScanCache::store(const std::string &Entry, const Markers &Found,
                      uint64_t Built) {
  if (!all_of(Found.Included, [&](StringRef File) { return isSettled(File); }))
    return;
  int Descriptor = -1;
  SmallString<128> Partial;
  // It holds the names, so it is for its owner alone.
  if (sys::fs::create_directories(Folder) ||
      sys::fs::createUniqueFile(Entry + "-%%%%%%%%", Descriptor, Partial,
                                sys::fs::OF_None,
                                sys::fs::owner_read | sys::fs::owner_write))
    return;
  raw_fd_ostream Out(Descriptor, /*shouldClose=*/true);
  Out << encodeCacheEntry(Found, digestStamps(Found.Included) + Built);
  Out.close();
  if (Out.has_error() || sys::fs::rename(Partial, Entry))
    sys::fs::remove(Partial);
  Out.clear_error();
}

Expected<Preprocessed> ScanCache::preprocessOnce(const CompileCommand &Marking,
                                                 StringRef Object) {
  if (Folder.empty())
    return preprocess(Marking);
  std::string Entry = entryPath(Marking);
  uint64_t Built = digestStamps(Object);
  if (std::optional<Markers> Found = load(Entry, Built))
    return Preprocessed{{}, 0, {}, std::move(*Found)};

  std::this_thread::sleep_until(Start + KernelTick);
  Expected<Preprocessed> Run = preprocess(Marking);
  if (Run && Run->isClean())
    store(Entry, Run->Found, Built);
  return Run;
}

} // namespace consthash

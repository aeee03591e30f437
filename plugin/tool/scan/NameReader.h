// Reads the names of one source, for scan and for launch.
//
// The plain way is to preprocess all of its text with our marking macros. Most
// of that text is often a precompiled header, which many sources share. So the
// header's text is read once, by itself, and each source is then read *after*
// the header:
//
//  - GCC loads the precompiled file, and then marked.h swaps in its macros.
//  - Clang cannot load one under -E. It gets the header through -imacros, which
//    keeps the macros and prints none of the code.
//
// Whenever that could give another answer (the precompiled file is missing,
// older than its text, or refused by the compiler), the plain way is taken.

#ifndef CONSTHASH_TOOL_SCAN_NAMEREADER_H
#define CONSTHASH_TOOL_SCAN_NAMEREADER_H

#include "tool/scan/Doubts.h"
#include "tool/scan/PrecompiledHeader.h"
#include <atomic>
#include <memory>

namespace consthash {

/// The names of a source, and how they were read.
struct SourceNames {
  Preprocessed Run = {};
  /// The precompiled header's names. If null, they are among those of Run.
  std::shared_ptr<const Markers> Header;
  std::optional<PrecompiledHeader> Precompiled;
  /// The command that gives Run.
  CompileCommand Marking;
  /// It lacks the state of the object.
  ScanCache::Slot Slot;
};

/// The path of one of our headers in detail/tool, if \p Found shows where.
std::optional<std::string> findToolHeader(const Markers &Found,
                                          llvm::StringRef Name);

/// The temporary header that launch gives a compile.
inline constexpr llvm::StringLiteral ValuesHeaderName = "consthash-values.h";

/// Several threads may use it.
class NameReader {
public:
  NameReader(ScanCache &Cache, Purpose Goal, HeaderSources Planned = {})
      : Cache(Cache), Goal(Goal), Planned(std::move(Planned)) {}

  /// A scan uses the cache, but no entry from before \p Object was built: that
  /// compile may have found other headers. launch always runs the preprocessor.
  llvm::Expected<SourceNames> read(const CompileCommand &Build,
                                   const Argument &Source,
                                   llvm::StringRef Object);

  /// Spares later scans these names, which launch has compiled to \p Object.
  void record(const SourceNames &Names, llvm::StringRef Object);

private:
  struct SharedHeader {
    std::once_flag Read;
    /// Null if the header cannot be read apart from its sources.
    std::shared_ptr<const Markers> Names;
    /// A digest of the state of its files.
    uint64_t Stamps = 0;
    /// Its text, if the command named only the precompiled file.
    std::string Source;
    std::atomic<bool> IsRefused = false;
  };

  SharedHeader &shareHeader(const CompileCommand &Marking,
                            llvm::StringRef File);
  std::optional<Markers> readHeader(CompileCommand Alone,
                                    const ScanCache::Slot &Slot);
  std::optional<CompileCommand> commandAfterHeader(const SourceNames &Names,
                                                   const Markers &Header);
  llvm::Error readAfterHeader(SourceNames &Names, SharedHeader &Header,
                              llvm::StringRef Object);
  llvm::StringRef findNewerFile(const Markers &Header, llvm::StringRef Folder,
                                llvm::StringRef Precompiled);
  std::optional<Markers> load(const ScanCache::Slot &Slot);
  void store(const ScanCache::Slot &Slot, const Markers &Found);

  ScanCache &Cache;
  const Purpose Goal;
  const HeaderSources Planned;
  std::mutex Mutex;
  llvm::StringMap<SharedHeader> Headers;
};

} // namespace consthash

#endif

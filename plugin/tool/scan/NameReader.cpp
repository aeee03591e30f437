#include "tool/scan/NameReader.h"
#include "tool/io/ScratchFile.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace consthash {

/// What follows a header that is read by itself.
static constexpr StringLiteral EmptySource = "#ifdef __clang__\n"
                                             "CONSTHASH_DETAIL_TRAIT is_clang\n"
                                             "#endif\n";

std::optional<std::string> findToolHeader(const Markers &Found,
                                          StringRef Name) {
  for (StringRef File : Found.Included)
    if (File.consume_back("detail/tool/marked.h"))
      return (File + "detail/tool/" + Name).str();
  return std::nullopt;
}

std::optional<Markers> NameReader::load(const ScanCache::Slot &Slot) {
  std::optional<Markers> Found;
  Cache.load(Slot,
             [&](const CacheEntry &Entry) { Found = decodeMarkers(Entry); });
  return Found;
}

void NameReader::store(const ScanCache::Slot &Slot, const Markers &Found) {
  Cache.store(Slot, Found.Included, encodeMarkers(Found));
}

/// The input of \p Alone is only a file name, whose ending gives the language.
std::optional<Markers> NameReader::readHeader(CompileCommand Alone,
                                              const ScanCache::Slot &Slot) {
  if (std::optional<Markers> Found = load(Slot))
    return Found;
  Argument &Input = Alone.Arguments.back();
  Expected<SharedFile> Source = SharedFile::create(Input.Value, EmptySource);
  if (errorToBool(Source.takeError()))
    return std::nullopt;
  Input.Spelling = {Input.Value = Source->path()};

  // The plain way will meet any fault again, and report it.
  Cache.waitUntilSettled();
  Expected<Preprocessed> Run = preprocess(Alone);
  if (errorToBool(Run.takeError()) || !Run->isClean() || hasDoubts(Run->Found))
    return std::nullopt;
  Run->Found.Included.pop_back();
  store(Slot, Run->Found);
  return std::move(Run->Found);
}

NameReader::SharedHeader &NameReader::shareHeader(const CompileCommand &Marking,
                                                  StringRef File) {
  CompileCommand Alone = Marking;
  bool KeepsInclude = !Alone.find(Role::IncludePrecompiled);
  erase_if(Alone.Arguments, [&](const Argument &Option) {
    return isInclude(Option) && !std::exchange(KeepsInclude, false);
  });
  Argument &Input = Alone.Arguments.back();
  Input.Value = ("consthash-empty" + sys::path::extension(Input.Value)).str();
  Input.Spelling = {Input.Value};
  ScanCache::Slot Slot = Cache.slotFor(Alone, "header");
  Slot.dependOn(Cache.stamp(Alone.Folder, File).bytes());

  std::unique_lock Lock(Mutex);
  SharedHeader &Shared = Headers[Slot.Path];
  Lock.unlock();
  std::call_once(Shared.Read, [&] {
    std::optional<Markers> Found = readHeader(Alone, Slot);
    if (!Found || Found->Included.empty())
      return;
    Shared.Stamps = Cache.digestStamps(Alone.Folder, Found->Included);
    // Under -E, Clang reads the text that the precompiled file names.
    if (Alone.find(Role::IncludePrecompiled))
      Shared.Source = Found->Included.front().str();
    Found->resolveFrom(Alone.Folder);
    Shared.Names = std::make_shared<Markers>(std::move(*Found));
  });
  return Shared;
}

/// The file of \p Header that changed last, if that was after \p Precompiled.
StringRef NameReader::findNewerFile(const Markers &Header, StringRef Folder,
                                    StringRef Precompiled) {
  StringRef Newest;
  sys::TimePoint<> Time = Cache.stamp(Folder, Precompiled).Changed;
  for (StringRef File : Header.Included)
    if (FileStamp Stamp = Cache.stamp(Folder, File); Stamp.Changed > Time) {
      Time = Stamp.Changed;
      Newest = File;
    }
  return Newest;
}

/// The command that reads the source after \p Header, if there is one.
std::optional<CompileCommand>
NameReader::commandAfterHeader(const SourceNames &Names,
                               const Markers &Header) {
  CompileCommand Late = Names.Marking;
  StringRef File = Names.Precompiled->File;
  if (Header.has(Trait::IsMarked)) {
    // The single header has no such file.
    std::optional<std::string> Marked = findToolHeader(Header, "marked.h");
    if (!Marked)
      return std::nullopt;
    Late.Arguments.insert(find_if(Late.Arguments, isInclude) + 1,
                          {Role::Include, {"-include", *Marked}, *Marked});
  }

  if (Header.has(Trait::IsClang)) {
    // launch goes on to compile with the file, whose macros must be its own.
    if (Goal == Purpose::Launch && Header.has(Trait::IsMarked) &&
        !fileContains(File, ValuesHeaderName))
      return std::nullopt;
    auto Include = find_if(Late.Arguments, isInclude);
    Words Macros = {"-imacros", Include->Value};
    Late.Arguments.erase(Include);
    Late.addBeforeInput({Role::Other, Macros});
    return Late;
  }

  if (!Cache.stamp(Late.Folder, File).exists())
    return std::nullopt;
  // GCC loads the file only if the macros that it tested are as they were.
  if (Header.has(Trait::IsMarked))
    erase_if(Late.Arguments, [](const Argument &Option) {
      return Option.Spelling.front() == MarkOption;
    });
  if (Goal == Purpose::Launch)
    Late.addBeforeInput({Role::Other, {LaunchOption.str()}});
  Late.addBeforeInput({Role::SideEffect, {"-fpch-preprocess"}});
  return Late;
}

/// Leaves \p Names as it was if the plain way must be taken.
Error NameReader::readAfterHeader(SourceNames &Names, SharedHeader &Header,
                                  StringRef Object) {
  std::optional<CompileCommand> Late = commandAfterHeader(Names, *Header.Names);
  if (!Late || Header.IsRefused)
    return Error::success();
  StringRef Folder = Late->Folder, File = Names.Precompiled->File;
  bool IsClang = Header.Names->has(Trait::IsClang);
  Expected<Preprocessed> Run = preprocess(*Late);
  if (!Run)
    return Run.takeError();
  Markers &Found = Run->Found;
  if (IsClang)
    Found.Precompiled = File.copy(Found.Storage);
  Header.IsRefused = Found.Precompiled.empty();
  if (Found.Precompiled.empty() || !Run->isClean() || hasDoubts(Found))
    return Error::success();

  if (!IsClang || Goal == Purpose::Launch) {
    StringRef Newer = findNewerFile(*Header.Names, Folder, Found.Precompiled);
    sys::TimePoint<> Edited = Cache.stamp(Folder, Newer).Modified;
    // GCC does not look at the text, so such an object has the old names.
    if (!Newer.empty() && Goal == Purpose::Scan &&
        Cache.stamp(Folder, Found.Precompiled).Modified < Edited &&
        Edited < Cache.stamp("", Object).Modified)
      return errorAt({resolvePath(Folder, Found.Precompiled)},
                     "this is older than " + quoteText(Newer) + ", so " +
                         quoteText(Object) +
                         " has names that can no longer be read; build both "
                         "again");
    if (!Newer.empty())
      return Error::success();
    Found.Included.insert(Found.Included.begin(), Found.Precompiled);
  }
  Names.Run = std::move(*Run);
  Names.Header = Header.Names;
  Names.Marking = std::move(*Late);
  return Error::success();
}

/// Whether the compile would read the header's text whatever launch does.
static bool ignoresPrecompiledHeader(const CompileCommand &Build) {
  return any_of(Build.Arguments,
                [](const Argument &Option) {
                  return Option.is({Role::Stage}) &&
                         findOptionSyntax(Option.Spelling[0]).Spelling == "-E";
                }) ||
         any_of(Build.Wrappers, [](StringRef Word) {
           StringRef Program = sys::path::filename(Word);
           return Program == "distcc" || Program == "icecc";
         });
}

static bool canReadAfterHeader(const CompileCommand &Build, Purpose Goal) {
  // The plugin's macros cannot be swapped.
  return !Build.find(Role::Plugin) &&
         (Goal == Purpose::Scan || !ignoresPrecompiledHeader(Build));
}

Expected<SourceNames> NameReader::read(const CompileCommand &Build,
                                       const Argument &Source,
                                       StringRef Object) {
  SourceNames Names;
  Names.Marking = markingCommand(Build, Source);
  Names.Slot = Cache.slotFor(Names.Marking, "source");
  // A header's own compile names the file that it is about to write.
  if (!Source.is({Role::Header}))
    Names.Precompiled = PrecompiledHeader::find(Build, Planned, Cache);
  SharedHeader *Header = nullptr;
  if (Names.Precompiled) {
    Names.Precompiled->nameSourceIn(Names.Marking);
    Header = &shareHeader(Names.Marking, Names.Precompiled->File);
    if (!Header->Source.empty()) {
      Names.Precompiled->Source = Header->Source;
      Names.Precompiled->nameSourceIn(Names.Marking);
    }
    Names.Slot.dependOn(std::to_string(Header->Stamps));
  }

  ScanCache::Slot Slot = Names.Slot;
  Slot.dependOn(Cache.stamp("", Object).bytes());
  if (Goal == Purpose::Scan)
    if (std::optional<Markers> Found = load(Slot)) {
      // The slot depends on the header, so that is as it was then.
      if (Header && !Found->Precompiled.empty())
        Names.Header = Header->Names;
      Names.Run.Found = std::move(*Found);
      return Names;
    }

  Cache.waitUntilSettled();
  if (Header && Header->Names && canReadAfterHeader(Build, Goal))
    if (Error Failure = readAfterHeader(Names, *Header, Object))
      return Failure;
  if (!Names.Header)
    if (Error Failure = preprocess(Names.Marking).moveInto(Names.Run))
      return Failure;
  if (!Names.Run.isClean())
    return Names;
  if (Error Failure = checkDoubts(Build, Names.Marking, Names.Run.Found, Goal))
    return Failure;
  if (Goal == Purpose::Scan)
    store(Slot, Names.Run.Found);
  return Names;
}

void NameReader::record(const SourceNames &Names, StringRef Object) {
  assert(Goal == Purpose::Launch && Names.Run.isClean());
  ScanCache::Slot Slot = Names.Slot;
  Slot.dependOn(FileStamp(Object).bytes());
  store(Slot, Names.Run.Found);
}

} // namespace consthash

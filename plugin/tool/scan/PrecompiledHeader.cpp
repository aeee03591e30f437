#include "tool/scan/PrecompiledHeader.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace consthash {

static ErrorOr<std::unique_ptr<MemoryBuffer>> mapFile(StringRef Path) {
  return MemoryBuffer::getFile(Path, /*IsText=*/false,
                               /*RequiresNullTerminator=*/false);
}

bool fileContains(StringRef Path, StringRef Text) {
  auto Bytes = mapFile(Path);
  return Bytes && (*Bytes)->getBuffer().contains(Text);
}

/// GCC keeps the path of each file that it read as a C string. This gives the
/// one that is called as the precompiled \p File is, if there is just one.
static std::string searchForSource(StringRef Folder, StringRef File) {
  auto Bytes = mapFile(resolvePath(Folder, File));
  if (!Bytes)
    return {};
  StringRef All = (*Bytes)->getBuffer(), Name = sys::path::stem(File);
  std::string Ending = Name.str() + '\0', Found;
  for (size_t At = 0; (At = All.find(Ending, At + 1)) != StringRef::npos;) {
    StringRef Path = All.slice(All.rfind('\0', At) + 1, At + Name.size());
    // Other data may come right before it, so it is the longest ending that is
    // a file.
    while (Path.size() >= Name.size() &&
           !sys::fs::is_regular_file(resolvePath(Folder, Path)))
      Path = Path.drop_front();
    if (sys::path::filename(Path) != Name)
      continue;
    std::string Resolved = resolvePath(Folder, Path);
    if (Found.empty())
      Found = Path.str();
    else if (!sys::fs::equivalent(resolvePath(Folder, Found), Resolved))
      return {};
  }
  return Found;
}

static std::string findSourceOnce(StringRef Folder, const std::string &File,
                                  ScanCache &Cache) {
  CompileCommand Key;
  Key.Folder = Folder.str();
  ScanCache::Slot Slot = Cache.slotFor(Key, "source of " + File);
  std::string Source;
  if (!Cache.load(Slot,
                  [&](const CacheEntry &Entry) { Source = Entry.Content; })) {
    Cache.waitUntilSettled();
    Source = searchForSource(Folder, File);
    Cache.store(Slot, {File, Source}, Source);
  }
  return Source;
}

std::optional<PrecompiledHeader>
PrecompiledHeader::find(const CompileCommand &Build,
                        const HeaderSources &Planned, ScanCache &Cache) {
  auto Exists = [&](StringRef Path) {
    return Cache.stamp(Build.Folder, Path).exists();
  };
  auto PlannedSource = [&](StringRef File) {
    return Planned.empty() ? ""
                           : Planned.lookup(absolutePath(Build.Folder, File));
  };
  if (const Argument *Named = Build.find(Role::IncludePrecompiled)) {
    bool IsFollowed =
        Named != &Build.Arguments.back() && namesItsSource(Named[0], Named[1]);
    return {{Named->Value, IsFollowed ? "" : PlannedSource(Named->Value)}};
  }

  auto First = find_if(Build.Arguments, isInclude);
  if (First == Build.Arguments.end())
    return std::nullopt;
  Words Places = {First->Value};
  for (const Argument &Next : Build.Arguments)
    if (Next.is({Role::IncludeFolder}))
      Places.push_back(resolvePath(Next.Value, First->Value));
  for (const std::string &Header : Places) {
    for (const std::string &File : {Header + ".gch", Header + ".pch"}) {
      std::string Source = PlannedSource(File);
      if (Source.empty() && !Exists(File))
        continue;
      if (any_of(Places, Exists))
        return {{File}};
      return {{File, Source.empty() ? findSourceOnce(Build.Folder, File, Cache)
                                    : Source}};
    }
    if (Exists(Header))
      break;
  }
  return std::nullopt;
}

void hideIncludesFromDriver(CompileCommand &Command) {
  for (Argument &Option : make_filter_range(Command.Arguments, isInclude))
    if (Option.Spelling.front()[1] != 'X')
      Option.Spelling = {"-Xpreprocessor", "-include", "-Xpreprocessor",
                         Option.Value};
}

void PrecompiledHeader::nameSourceIn(CompileCommand &Command) const {
  if (Source.empty())
    return;
  Argument Text = {Role::Include, {"-include", Source}, Source};
  if (Command.find(Role::IncludePrecompiled)) {
    Command.remove({Role::IncludePrecompiled});
    Command.prepend(Text);
    return hideIncludesFromDriver(Command);
  }
  auto First = find_if(Command.Arguments, isInclude);
  assert(First != Command.Arguments.end() && "not the command that has it");
  *First = Text;
}

} // namespace consthash

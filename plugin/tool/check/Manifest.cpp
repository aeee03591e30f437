#include "tool/check/Manifest.h"
#include "tool/driver/Words.h"
#include "tool/io/Report.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace consthash {

Expected<std::unique_ptr<Manifest>> Manifest::read(StringRef Path) {
  auto Text = MemoryBuffer::getFile(Path);
  if (!Text)
    return errorAt({Path}, "cannot read the manifest: " +
                               Text.getError().message() + "; run CMake again");
  auto Read = std::make_unique<Manifest>();
  Read->Text = std::move(*Text);
  Read->NoteFolder = (Path + ".notes").str();
  if (Error Failure = Read->parse(Path))
    return Failure;
  if (std::error_code Code = sys::fs::create_directory(Read->NoteFolder))
    return errorAt({Read->NoteFolder},
                   "cannot make the folder: " + Code.message());
  return Read;
}

// Each of these takes a line, and returns whether it knows the key.

static bool setField(BuildAdoption &Adopted, StringRef Key, StringRef Value) {
  if (Key == "function")
    Adopted.Functions.push_back(Value.str());
  else if (Key == "reads")
    Adopted.Files.push_back(Value);
  else if (Key == "awaits")
    Adopted.AwaitsBuild = true;
  else
    return false;
  return true;
}

static bool setField(Target &Last, StringRef Key, StringRef Value,
                     StringSaver &Saver) {
  auto Plain = [&](StringRef File) {
    return File.empty() ? File : Saver.save(absolutePath("", File));
  };
  if (Key == "objects") {
    // CMake counts a precompiled header among the objects.
    for (StringRef Object : split(Value, ';'))
      if (StringRef End = Object.take_back(4);
          !End.empty() && End != ".gch" && End != ".pch")
        Last.Objects.push_back(Plain(Object));
    return true;
  }
  if (Key == "type")
    Last.Type = Value;
  else if (Key == "mode")
    Last.Mode = StringSwitch<Target::CheckMode>(Value)
                    .Case("unchecked", Target::Unchecked)
                    .Case("plain", Target::Plain)
                    .Default(Target::Checked);
  else if (Key == "group")
    Last.Group = Value;
  else if (Key == "excluded")
    Last.IsExcluded = Value == "1";
  else if (Key == "folder")
    Last.Folder = Value;
  else if (Key == "file")
    Last.File = Plain(Value);
  else if (Key == "linker-file")
    Last.LinkerFile = Plain(Value);
  else if (Key == "embeds")
    Last.Embeds = Value == "1";
  else if (Key == "language")
    Last.Language = Value;
  else if (Key == "listed")
    Last.Listed.push_back(Value);
  else
    return false;
  return true;
}

bool Manifest::setField(StringRef Key, StringRef Value) {
  if (Key == "build")
    BuildFolder = Value;
  else if (Key == "headers")
    HeaderFolder = Value;
  else if (Key == "system")
    SystemFolders.push_back(Value);
  else if (Key == "adoption")
    Adoptions.emplace_back().Hasher = Value.str();
  else if (Key == "target")
    Targets.push_back({Value});
  else if (!Targets.empty())
    return consthash::setField(Targets.back(), Key, Value, Saver);
  else
    return !Adoptions.empty() &&
           consthash::setField(Adoptions.back(), Key, Value);
  return true;
}

Error Manifest::parse(StringRef Path) {
  uint32_t Number = 0;
  for (StringRef Line : split(Text->getBuffer(), '\n')) {
    ++Number;
    if (auto [Key, Value] = Line.split(' ');
        !Line.empty() && !setField(Key, Value))
      return errorAt({Path, Number},
                     "not a line of a manifest; run CMake again");
  }
  if (BuildFolder.empty())
    return errorAt({Path}, "not a manifest; run CMake again");
  return Error::success();
}

const Target *Manifest::findByName(StringRef Name) const {
  auto Found =
      find_if(Targets, [&](const Target &Next) { return Next.Name == Name; });
  return Found == Targets.end() ? nullptr : &*Found;
}

const Target *Manifest::findOwner(StringRef Path) {
  if (Owners.empty())
    for (const Target &Next : Targets) {
      Owners[Next.File] = &Next;
      Owners[Next.LinkerFile] = &Next;
      for (StringRef Object : Next.Objects)
        Owners[Object] = &Next;
    }
  return Owners.lookup(Path);
}

const Target *Manifest::addFile(StringRef Path, Target::CheckMode Mode) {
  auto &Entry = *SingleFiles.try_emplace(Path).first;
  Target &Single = Entry.second;
  Single.Name = Single.File = Entry.getKey();
  Single.Mode = Mode;
  Single.Objects = {Single.File};
  return &Single;
}

const Target *Manifest::findByPath(StringRef Path) {
  if (const Target *Owner = findOwner(Path))
    // A program may lend some of its objects, but not its main function.
    return Owner->isProgram() && Path != Owner->File
               ? addFile(Path, Owner->Mode)
               : Owner;
  if (auto Known = SingleFiles.find(Path); Known != SingleFiles.end())
    return &Known->second;

  SmallString<128> Real;
  if (!sys::fs::is_regular_file(Path) || sys::fs::real_path(Path, Real))
    return nullptr;
  // A symbolic link, as from libgame.so to libgame.so.1.
  for (const Target &Next : Targets)
    if (sys::path::filename(Next.File) == sys::path::filename(Real) &&
        sys::fs::equivalent(Next.File, Real))
      return &Next;
  return addFile(Path, Target::Prebuilt);
}

void Manifest::putOffUnbuiltHashers() {
  erase_if(Adoptions, [&](const BuildAdoption &Next) {
    if (Next.AwaitsBuild)
      PutOff.push_back({Next.Functions, ""});
    return Next.AwaitsBuild;
  });
}

std::string Manifest::notePath(const Twine &Key, StringRef Ending) const {
  return (NoteFolder + "/" + utohexstr(xxHash64(Key.str())) + Ending).str();
}

} // namespace consthash

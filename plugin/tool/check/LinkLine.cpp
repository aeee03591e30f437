// Hardly an option needs to be understood here. Any word, or part of a -Wl
// word, that names a file counts as linked, and a file that is no object has no
// names.

#include "tool/check/LinkLine.h"
#include "tool/driver/Words.h"
#include "tool/io/AtomicFile.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace consthash {

/// The words as the linker itself gets them.
static Words linkerWords(ArrayRef<std::string> Line, StringRef Folder) {
  Words Split;
  for (std::string &Word : expandResponseFiles(Line, Folder))
    if (StringRef Parts = Word; Parts.consume_front("-Wl,"))
      for (StringRef Part : split(Parts, ','))
        Split.push_back(Part.str());
    else if (Word != "-Xlinker")
      Split.push_back(std::move(Word));
  return expandResponseFiles(Split, Folder);
}

/// Looks for `-lNAME` or `-l:FILE` as a linker does.
static const Target *findLibrary(Manifest &Build, StringRef Name,
                                 ArrayRef<std::string> Folders) {
  Words Files = {("lib" + Name + ".so").str(), ("lib" + Name + ".a").str()};
  if (Name.consume_front(":"))
    Files = {Name.str()};
  for (const std::string &Folder : Folders)
    for (const std::string &File : Files)
      if (std::string Path = absolutePath(Folder, File); sys::fs::exists(Path))
        return Build.findByPath(Path);
  return nullptr;
}

std::optional<TargetList> readLinkLine(Manifest &Build, const Target &Linked,
                                       ArrayRef<std::string> Line) {
  Words All = linkerWords(Line, Linked.Folder);
  TargetList Inputs;
  bool IsLink = Linked.Objects.empty();
  auto Add = [&](const Target *Input) {
    if (!Input || Input == &Linked || Input->isProgram())
      return;
    Inputs.insert(Input);
    IsLink |= Input->Mode != Target::Prebuilt;
  };
  DenseSet<StringRef> Own(Linked.Objects.begin(), Linked.Objects.end());
  Words Folders, Libraries;
  for (size_t I = 1; I < All.size(); ++I) {
    StringRef Word = All[I], Before = All[I - 1];
    if (Before == "-o" || Before == "-soname" || Word == "-L" || Word == "-l")
      continue;
    Word.consume_front_insensitive("/wholearchive:");
    if (Before == "-L" || Word.consume_front("-L"))
      Folders.push_back(absolutePath(Linked.Folder, Word));
    else if (Before == "-l" || Word.consume_front("-l"))
      Libraries.push_back(Word.str());
    else if (std::string Path = absolutePath(Linked.Folder, Word);
             Own.contains(Path))
      IsLink = true;
    else if (Word.take_front() != "-")
      Add(Build.findByPath(Path));
  }
  for (const std::string &Name : Libraries)
    Add(findLibrary(Build, Name, Folders));
  if (!IsLink)
    return std::nullopt;
  return Inputs;
}

Error noteLinks(const Manifest &Build, const Target &Linked,
                const TargetList &Inputs) {
  return writeAtomically(
      Build.notePath(Linked.Name, ".links"), [&](raw_ostream &Out) {
        for (const Target *Input : Inputs)
          Out << (Input->File.empty() ? Input->Objects.front() : Input->File)
              << '\n';
      });
}

void followLinks(Manifest &Build, TargetList &Found, const TargetList &Known) {
  for (size_t I = 0; I < Found.size(); ++I) {
    if (!Found[I]->isProgram() && !Found[I]->isShared())
      continue;
    auto Note = MemoryBuffer::getFile(Build.notePath(Found[I]->Name, ".links"));
    if (!Note)
      continue;
    for (StringRef Path : split((*Note)->getBuffer(), '\n'))
      if (const Target *Input = Path.empty() ? nullptr : Build.findByPath(Path))
        if (!Input->isProgram() && !Known.contains(Input))
          Found.insert(Input);
  }
}

} // namespace consthash

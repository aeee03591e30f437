#include "tool/check/Evidence.h"
#include "tool/check/AdoptedSites.h"
#include "tool/check/IncludePath.h"
#include "tool/check/ObjectSymbols.h"
#include "tool/io/FileStamp.h"
#include "tool/scan/ObjectScan.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace consthash {

namespace {
/// Sorts names into parts: one for each space and file, so that the objects
/// that include one header share its part.
class PartMaker {
public:
  void add(const LinkSymbol &Symbol, StringRef File = "") {
    Lists[{File, Symbol.ValueSpace->index()}].push_back(
        {Symbol.Value, Symbol.Digest});
  }
  void add(const Name &Used, StringRef File) {
    add({&Used.space(), Used.Value, Used.digest()}, File);
  }

  void finish(Record &Kept, PartList &Parts) {
    for (auto &[Key, List] : Lists)
      Parts.push_back(Kept.keep(
          {Part::Values,
           Key.second,
           {reinterpret_cast<char *>(List.data()), List.size_in_bytes()}}));
  }

private:
  MapVector<std::pair<StringRef, size_t>, SmallVector<SealedValue, 0>> Lists;
};
} // namespace

static PartList partsOf(const Markers &Found, Record &Kept) {
  PartList Parts;
  PartMaker Maker;
  for (const NameUse &Use : Found.Sites)
    Maker.add(Use.Used, Use.File);
  Maker.finish(Kept, Parts);
  for (auto [First, Second] : Found.Allowed)
    Parts.push_back(
        Kept.keep({Part::Pair, First.size(), (First + Second).str()}));
  return Parts;
}

static Error cannotCheck(const BuiltObject &Object, const Twine &Cause) {
  return errorAt({Object.Path}, "cannot check the names of " +
                                    escapeText(Object.Owner->Name) +
                                    ", since " + Cause +
                                    "; to build it unchecked, call "
                                    "consthash_enable on it with NO_CHECK");
}

Evidence::Evidence(const Manifest &Build, Source From)
    : Build(Build), From(From) {
  for (const BuildAdoption &Adopted : Build.Adoptions) {
    HasHasher |= !Adopted.Hasher.empty();
    Settings += join(Adopted.Functions, " ") + '\n' + Adopted.Hasher + '\n';
    for (StringRef File : Adopted.Files)
      Settings += FileStamp(File).bytes();
  }
}

/// Returns whether the symbols are all that can be learnt of the object.
bool Evidence::readSymbols(BuiltObject &Object, Record &Kept) const {
  ObjectSymbols Symbols = readObjectSymbols(Object.Path);
  // A hasher is compared with the compiler, and that takes the text.
  if (From == Everything && Object.Owner->Mode != Target::Prebuilt &&
      (HasHasher || !is_contained(Symbols.Marks, MarkSymbol)))
    return false;
  for (const Adoption &Adopted : Build.Adoptions)
    for (const std::string &Function : Adopted.Functions)
      if (is_contained(Symbols.Marks, foundMark(Function)))
        Object.Parts.push_back(Kept.keep({Part::Function, 0, Function}));
  PartMaker Maker;
  for (const LinkSymbol &Symbol : Symbols.Names)
    Maker.add(Symbol);
  Maker.finish(Kept, Object.Parts);
  return true;
}

Error Evidence::readTarget(const Target &Owner,
                           std::vector<BuiltObject *> &ToScan) {
  // A link and the last step may seek different names, so each has its file.
  auto [Entry, IsNew] = Gathered.try_emplace(
      &Owner, Build.notePath(Owner.Name + " " + Twine(Owner.Mode) +
                                 Twine(Build.isOutsider(Owner)) + Twine(From) +
                                 Twine(Build.PutOff.size()),
                             ".record"));
  if (!IsNew)
    return Error::success();
  TargetEvidence &Known = Entry->second;
  // ToScan points into it.
  Known.Objects.reserve(Owner.Objects.size());
  for (StringRef Path : Owner.Objects) {
    FileStamp Stamp(Path);
    if (!Stamp.exists() && (Owner.IsExcluded || From == SymbolsAlone))
      continue;
    SmallString<256> Key({Path, Stamp.bytes(), Settings});
    Known.Objects.push_back({&Owner, Path, recordKey(Key)});
    BuiltObject &Object = Known.Objects.back();
    if (!Stamp.exists())
      return cannotCheck(Object, "this object is missing");

    if (std::optional<PartList> Parts = Known.Kept.findObject(Object.Key)) {
      Object.Parts = std::move(*Parts);
      continue;
    }
    Known.HasChanged = true;
    if (!readSymbols(Object, Known.Kept))
      ToScan.push_back(&Object);
  }
  return Error::success();
}

Error Evidence::scan(ArrayRef<BuiltObject *> Objects) {
  // Links that run side by side share libraries. If they take turns, the later
  // ones find those sources in the scan's cache.
  std::error_code Code;
  raw_fd_ostream LockFile(Build.notePath("scan", ".lock"), Code);
  Expected<sys::fs::FileLocker> Turn = LockFile.lock();
  if (!Turn)
    consumeError(Turn.takeError());

  std::vector<std::string> Paths;
  for (const BuiltObject *Object : Objects)
    Paths.push_back(Object->Path.str());
  IncludePath Includes(Build.SystemFolders);
  auto IsWanted = [&](size_t Index, const CompileCommand &Command) {
    return !Build.isOutsider(*Objects[Index]->Owner) ||
           Includes.hasHeader(Command);
  };

  size_t Done = 0;
  const BuiltObject *Unlisted = nullptr;
  // The names of a precompiled header are sorted once for each target.
  std::map<std::pair<std::shared_ptr<const Markers>, Record *>, PartList>
      Shared;
  auto Visit = [&](size_t Index, const ObjectNames &Names) {
    BuiltObject &Object = *Objects[Index];
    Record &Kept = Gathered.at(Object.Owner).Kept;
    Done = Index + 1;
    if (Names.Result == ObjectNames::NoEntry && !Unlisted)
      Unlisted = &Object;
    if (Names.Result != ObjectNames::Scanned)
      Object.Parts = {Kept.keep({Part::Unrelated})};
    for (const auto &Found : Names.Parts) {
      if (&Found == &Names.Parts.back()) {
        append_range(Object.Parts, partsOf(*Found, Kept));
        continue;
      }
      auto [Header, IsNew] = Shared.try_emplace({Found, &Kept});
      if (IsNew)
        Header->second = partsOf(*Found, Kept);
      append_range(Object.Parts, Header->second);
    }
  };

  if (Error Failure = scanObjects(Build.BuildFolder, Paths, Visit, IsWanted))
    return joinErrors(std::move(Failure),
                      cannotCheck(*Objects[std::min(Done, Objects.size() - 1)],
                                  "its sources cannot be scanned"));
  if (Unlisted)
    return cannotCheck(*Unlisted, "compile_commands.json does not say how this "
                                  "object is made");
  return scanAdopted(Objects);
}

Error Evidence::scanAdopted(ArrayRef<BuiltObject *> Objects) {
  AdoptedSites Sites;
  for (const Adoption &Adopted : Build.Adoptions)
    if (Error Failure = Sites.scan(Adopted, Build.BuildFolder, Objects))
      return joinErrors(
          std::move(Failure),
          errorAt({}, "cannot check the adopted names; to build a target "
                      "unchecked, call consthash_enable on it with NO_CHECK"));
  for (BuiltObject *Object : Objects) {
    Record &Kept = Gathered.at(Object->Owner).Kept;
    PartMaker Maker;
    for (const NameUse &Use : Sites.in(*Object).Uses)
      Maker.add(Use.Used, Use.File);
    Maker.finish(Kept, Object->Parts);
    for (const std::string &Function : Sites.in(*Object).Functions)
      Object->Parts.push_back(Kept.keep({Part::Function, 0, Function}));
  }
  return Error::success();
}

Error Evidence::gather(ArrayRef<const Target *> Targets) {
  std::vector<BuiltObject *> ToScan;
  for (const Target *Next : Targets)
    if (Error Failure = readTarget(*Next, ToScan))
      return Failure;
  if (!ToScan.empty())
    if (Error Failure = scan(ToScan))
      return Failure;

  for (const Target *Next : Targets) {
    TargetEvidence &Known = Gathered.at(Next);
    if (!std::exchange(Known.HasChanged, false))
      continue;
    std::vector<std::pair<uint64_t, const PartList *>> Current;
    for (const BuiltObject &Object : Known.Objects)
      Current.emplace_back(Object.Key, &Object.Parts);
    if (Error Failure = Known.Kept.save(Current))
      return Failure;
  }
  return Error::success();
}

} // namespace consthash

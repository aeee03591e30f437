#include "tool/check/ObjectUses.h"
#include "tool/scan/ObjectScan.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace consthash {

Error ObjectUses::scan(const Manifest &Build,
                       ArrayRef<const BuiltObject *> Objects, Visitor Visit) {
  if (Objects.empty())
    return Error::success();
  std::vector<std::string> Paths;
  for (const BuiltObject *Object : Objects)
    Paths.push_back(Object->Path.str());
  auto VisitObject = [&](size_t Index, const ObjectNames &Names) {
    for (const std::shared_ptr<const Markers> &Found : Names.Parts) {
      Storage.push_back(Found);
      for (const NameUse &Use : Found->Sites)
        Visit(*Objects[Index], Use);
      for (auto [First, Second] : Found->Allowed)
        AllowedPairs.emplace_back(First, Second);
    }
  };
  if (Error Failure = scanObjects(Build.BuildFolder, Paths, VisitObject))
    return Failure;

  for (const Adoption &Next : Build.Adoptions)
    if (Error Failure = Adopted.scan(Next, Build.BuildFolder, Objects))
      return Failure;
  // With no hasher, these have values only if the compiler can give them.
  for (const Adoption &Next : Build.PutOff)
    consumeError(Adopted.scan(Next, Build.BuildFolder, Objects));
  for (const BuiltObject *Object : Objects)
    for (const NameUse &Use : Adopted.in(*Object).Uses)
      Visit(*Object, Use);
  return Error::success();
}

Expected<std::vector<BuiltObject>> objectsToScan(const Manifest &Build,
                                                 const TargetList &Targets) {
  // Only a scan tells whether an outsider has the headers.
  auto IsInDoubt = [&](const Target *Next) { return Build.isOutsider(*Next); };
  std::vector<const Target *> InDoubt;
  copy_if(Targets, std::back_inserter(InDoubt), IsInDoubt);
  Evidence Known(Build, Evidence::Everything);
  if (Error Failure = Known.gather(InDoubt))
    return Failure;

  std::vector<BuiltObject> Objects;
  for (const Target *Next : Targets)
    if (IsInDoubt(Next)) {
      for (const BuiltObject &Object : Known.objectsOf(*Next))
        if (!Object.isUnrelated())
          Objects.push_back({Next, Object.Path});
    } else if (Next->Mode != Target::Prebuilt) {
      for (StringRef Path : Next->Objects)
        if (!Next->IsExcluded || sys::fs::exists(Path))
          Objects.push_back({Next, Path});
    }
  return Objects;
}

} // namespace consthash

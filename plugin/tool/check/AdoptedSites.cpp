#include "tool/check/AdoptedSites.h"

using namespace llvm;

namespace consthash {

Error AdoptedSites::scan(const Adoption &Adopted, StringRef BuildFolder,
                         ArrayRef<const BuiltObject *> Candidates) {
  std::vector<Found *> Results;
  std::vector<std::string> Paths;
  for (const BuiltObject *Object : Candidates)
    if (Object->Owner->isEnabled()) {
      Results.push_back(&Objects[Object]);
      Paths.push_back(Object->Path.str());
    }
  if (Paths.empty())
    return Error::success();

  Expected<AdoptedNames> Names =
      scanAdoptedInObjects(Adopted, BuildFolder, Paths);
  if (!Names)
    return Names.takeError();
  if (Names->HasFindings)
    return errorAt({}, "the HASHER of consthash_adopt and the compiler give "
                       "different values");
  Scans.push_back(std::move(*Names));
  for (auto [Result, Uses, Functions] :
       zip(Results, Scans.back().Uses, Scans.back().Declared)) {
    for (const AdoptedUse &Use : Uses)
      Result->Uses.push_back({Use.Used, Use.Where.File, Use.Where.Line});
    append_range(Result->Functions, Functions);
  }
  return Error::success();
}

Error AdoptedSites::checkAllFound() const {
  for (const AdoptedNames &Names : Scans)
    if (Error Failure = Names.checkAllFound())
      return Failure;
  return Error::success();
}

} // namespace consthash

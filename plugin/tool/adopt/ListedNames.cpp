#include "tool/adopt/ListedNames.h"
#include "tool/adopt/Hasher.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace consthash {

/// With no hasher, a listed name has a known value only if a site has its text.
/// That is enough for --must-exist, but not for collisions.
static void addValuesOfSites(const AdoptedNames &Names,
                             const NameSources &Listed, Catalog &All) {
  StringMap<const ListedName *> ByText;
  for (const ListedName &Entry : Listed.Names)
    ByText.try_emplace(Entry.Text, &Entry);
  bool IsAnotherHash = false;
  for (const AdoptedUse &Use : Names.Distinct) {
    IsAnotherHash |= Use.Used.Algo != Listed.Algo;
    if (const ListedName *Entry = ByText.lookup(Use.Used.Text))
      All.addListed(*Entry, Use.Used);
  }
  if (IsAnotherHash && !Listed.Names.empty())
    reportWarning({}, "lists and assets are hashed with " + Listed.Algo->Name +
                          ", so their collisions under an adopted function are "
                          "not checked; give --hasher, or choose with -a");
}

Expected<AdoptedNames> scanAdoptedWithLists(const Adoption &Adopted,
                                            const SourceList &Sources,
                                            const NameSources &Listed,
                                            bool HashesListed, Catalog &All) {
  std::vector<StringRef> Texts;
  if (HashesListed && !Adopted.Hasher.empty())
    for (const ListedName &Entry : Listed.Names) {
      if (!canSendToHasher(Entry.Text))
        return errorAt(Entry.Where, quoteText(Entry.Text) +
                                        " cannot go to the hasher as one line");
      Texts.push_back(Entry.Text);
    }

  Expected<AdoptedNames> Names = scanAdopted(Adopted, Sources, Texts);
  if (!Names)
    return Names;
  if (!Sources.Jobs.empty())
    if (Error Failure = Names->checkAllFound())
      return Failure;
  if (HashesListed && Adopted.Hasher.empty())
    addValuesOfSites(*Names, Listed, All);
  for (const std::vector<Name> &UnderOneFunction : Names->Listed)
    for (auto [Hashed, Entry] : zip(UnderOneFunction, Listed.Names))
      All.addListed(Entry, Hashed);
  return Names;
}

} // namespace consthash

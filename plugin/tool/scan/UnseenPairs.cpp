#include "tool/scan/UnseenPairs.h"
#include "tool/driver/Preprocess.h"

using namespace llvm;

namespace consthash {

static bool asksForLinkCheck(const CompileCommand &Build) {
  if (Build.find(Role::Plugin))
    return none_of(Build.Arguments, [](const Argument &Option) {
      return Option.is({Role::Plugin}) &&
             StringRef(Option.Spelling.back()).contains("no-link-check");
    });
  // Bear records the command that launch ran.
  return Build.Launcher.empty()
             ? Build.hasWord(LaunchOption)
             : !is_contained(Build.Launcher, "--no-link-check");
}

UnseenPairs::Source UnseenPairs::addSource(StringRef Path,
                                           const CompileCommand &Build,
                                           bool CanCarryCheck,
                                           ArrayRef<AllowedPair> Seen) {
  View Own = {CanCarryCheck && asksForLinkCheck(Build), {}};
  for (const AllowedPair &Pair : Seen)
    Own.second.insert(std::minmax(Pair.First, Pair.Second));
  return {Path, Views.try_emplace(Own, Views.size()).first->second};
}

namespace {
/// A name, as one source presents it to the linker.
struct Sighting {
  const NameUse *Use;
  StringRef Source;
  uint64_t Digest;
  bool CarriesCheck;
};
} // namespace

static void reportPair(const Sighting &Lacking, const Sighting &Other) {
  bool IsError = Lacking.CarriesCheck && Other.CarriesCheck;
  (IsError ? reportError : reportWarning)(
      {Lacking.Use->File, Lacking.Use->Line},
      quoteText(Lacking.Source) + " uses " + quoteText(Lacking.Use->Used.Text) +
          " but has not seen its CONSTHASH_ALLOW_COLLISION, so " +
          (IsError ? "the link will fail" : "a link check would fail") +
          "; put the pair in a header that it includes");
  reportNote({Other.Use->File, Other.Use->Line},
             quoteText(Other.Source) + " uses " +
                 quoteText(Other.Use->Used.Text) + " here");
}

bool UnseenPairs::report(ArrayRef<NameUse> Uses,
                         ArrayRef<AllowedPair> Allowed) const {
  if (Allowed.empty() || Views.size() == 1)
    return false;
  NameTable AllPairs;
  for (const AllowedPair &Pair : Allowed)
    AllPairs.allow(Pair.First, Pair.Second);
  std::vector<NameTable> PairsOfView(Views.size());
  std::vector<bool> CarriesCheck(Views.size());
  for (const auto &[Seen, Index] : Views) {
    CarriesCheck[Index] = Seen.first;
    for (auto [First, Second] : Seen.second)
      PairsOfView[Index].allow(First, Second);
  }

  // By the digest that they would have if every source had seen every pair.
  // Those that differ even then collide, which is reported elsewhere.
  MapVector<uint64_t, SmallVector<Sighting, 1>> Groups;
  for (const auto &[Key, Source] : FirstSource) {
    const NameUse &Use = Uses[Key.first];
    Groups[AllPairs.linkSymbol(Use.Used).Digest].push_back(
        {&Use, Source, PairsOfView[Key.second].linkSymbol(Use.Used).Digest,
         CarriesCheck[Key.second]});
  }

  bool HasError = false;
  for (auto &[Agreed, Group] : Groups) {
    std::stable_partition(Group.begin(), Group.end(),
                          std::mem_fn(&Sighting::CarriesCheck));
    std::set<StringRef> Reported;
    for (const Sighting &Lacking : Group) {
      if (Lacking.Digest == Agreed || !Reported.insert(Lacking.Source).second)
        continue;
      const auto *Other = find_if(Group, [&](const Sighting &Next) {
        return Next.Digest != Lacking.Digest &&
               Next.Use->Used.Value == Lacking.Use->Used.Value;
      });
      if (Other == Group.end())
        continue;
      reportPair(Lacking, *Other);
      HasError |= Lacking.CarriesCheck && Other->CarriesCheck;
    }
  }
  return HasError;
}

} // namespace consthash

#include "tool/check/Disputes.h"
#include "tool/check/AdoptedSites.h"
#include "tool/scan/ObjectScan.h"

using namespace llvm;

namespace consthash {

namespace {

using TextPair = std::pair<StringRef, StringRef>;

/// One digest of a dispute.
struct Party {
  uint64_t Digest;
  /// The objects whose sources are asked for the text. One is enough, unless it
  /// may be out of date.
  std::vector<const BuiltObject *> Holders = {};
  bool MayBeOld = true;
};

using OpenDisputes = MapVector<SpacedValue, SmallVector<Party, 2>>;

/// What the holders' sources say of the disputed values.
struct Testimony {
  std::map<std::pair<const BuiltObject *, SpacedValue>, std::vector<NameUse>>
      Uses;
  std::vector<TextPair> AllowedPairs;
  std::vector<std::shared_ptr<const Markers>> Storage;
  AdoptedSites Adopted;
};

/// The names of one dispute, as far as they are known.
struct Hearing {
  explicit Hearing(ArrayRef<TextPair> AllowedPairs) {
    for (auto [First, Second] : AllowedPairs)
      Table.allow(First, Second);
  }
  void add(const Name &Used, const Place &Where) {
    if (Table.insert(Used).second)
      Places.push_back(Where);
  }

  NameTable Table;
  std::vector<Place> Places;
};

} // namespace

/// The member of an allowed pair that has this digest.
static std::optional<Name> findInPairs(SpacedValue Value, uint64_t Digest,
                                       ArrayRef<TextPair> Pairs) {
  for (auto [First, Second] : Pairs)
    for (StringRef Text : {First, Second})
      for (const Algorithm &Algo :
           concat<const Algorithm>(allAlgorithms(), ownAlgorithms()))
        if (Name Member(Algo, Text, Value.second);
            Algo.ValueSpace == Value.first && Member.digest() == Digest)
          return Member;
  return std::nullopt;
}

/// Spares a project with an allowed pair a scan in every build.
static bool isAllowed(SpacedValue Value, ArrayRef<uint64_t> Digests,
                      ArrayRef<TextPair> Pairs) {
  Hearing Names(Pairs);
  for (uint64_t Digest : Digests) {
    std::optional<Name> Member = findInPairs(Value, Digest, Pairs);
    if (!Member)
      return false;
    Names.add(*Member, {});
  }
  return Names.Table.collisions().empty();
}

static void addHolder(Party &Side, const BuiltObject &Object, bool MayBeOld) {
  if (!Side.MayBeOld)
    return;
  if (!MayBeOld)
    Side.Holders.clear();
  Side.Holders.push_back(&Object);
  Side.MayBeOld = MayBeOld;
}

static void findHolders(const NameSet &Names, bool ExcludedMayBeOld,
                        OpenDisputes &Open) {
  for (const BuiltObject *Object : Names.objects())
    for (const Part &Next : Object->Parts)
      for (auto [Value, Digest] : Next.values())
        if (auto Dispute = Open.find({Next.space(), Value});
            Dispute != Open.end())
          for (Party &Side : Dispute->second)
            if (Side.Digest == Digest)
              addHolder(Side, *Object,
                        ExcludedMayBeOld && Object->Owner->IsExcluded);
}

static Error scanHolders(const Manifest &Build, const OpenDisputes &Open,
                         Testimony &Heard) {
  SetVector<const BuiltObject *> Holders;
  std::vector<std::string> Paths;
  for (const auto &Dispute : Open)
    for (const Party &Side : Dispute.second)
      for (const BuiltObject *Holder : Side.Holders)
        if (Holder->Owner->Mode != Target::Prebuilt && Holders.insert(Holder))
          Paths.push_back(Holder->Path.str());
  if (Paths.empty())
    return Error::success();

  auto Hear = [&](const BuiltObject *Holder, const NameUse &Use) {
    if (SpacedValue Value = {&Use.Used.space(), Use.Used.Value};
        Open.count(Value))
      Heard.Uses[{Holder, Value}].push_back(Use);
  };
  auto Visit = [&](size_t Index, const ObjectNames &Names) {
    for (const std::shared_ptr<const Markers> &Found : Names.Parts) {
      Heard.Storage.push_back(Found);
      for (const NameUse &Use : Found->Sites)
        Hear(Holders[Index], Use);
      for (auto [First, Second] : Found->Allowed)
        Heard.AllowedPairs.emplace_back(First, Second);
    }
  };
  if (Error Failure = scanObjects(Build.BuildFolder, Paths, Visit))
    return Failure;

  for (const Adoption &Adopted : Build.Adoptions)
    if (Error Failure = Heard.Adopted.scan(Adopted, Build.BuildFolder,
                                           Holders.getArrayRef()))
      return Failure;
  // A name of these can be in dispute only if the compiler gave its value.
  for (const Adoption &Adopted : Build.PutOff)
    for (const BuiltObject *Holder : Holders)
      consumeError(Heard.Adopted.scan(Adopted, Build.BuildFolder, Holder));
  for (const BuiltObject *Holder : Holders)
    for (const NameUse &Use : Heard.Adopted.in(*Holder).Uses)
      Hear(Holder, Use);
  return Error::success();
}

/// For a name that is known only by its digest.
static void reportTextless(SpacedValue Value, const Hearing &Names,
                           ArrayRef<const BuiltObject *> Textless) {
  auto Describe = [](const BuiltObject *Holder) {
    return "a name in " + escapeText(Holder->Path);
  };
  bool HasText = !Names.Places.empty();
  for (const BuiltObject *Holder : Textless.drop_front(HasText ? 0 : 1))
    reportError(
        HasText ? Names.Places[0] : Place{Textless[0]->Path},
        "hash collision: " +
            (HasText ? quoteText(Names.Table[0].Text) : Describe(Textless[0])) +
            " and " + Describe(Holder) + " both hash to " +
            HexValue(Value.first->Bits, Value.second).str());
  for (const BuiltObject *Holder : Textless)
    reportNote({Holder->Path},
               Holder->Owner->Mode == Target::Prebuilt
                   ? "this build does not compile this file, and objects hold "
                     "no text; `consthash decode` finds the name in the "
                     "database of the build that did"
                   : "a scan of this object's source does not give the name");
}

/// An object that has seen an allowed pair gives both names one digest, so one
/// that has not may differ from it even over a single name.
static bool reportUnseenPair(const NameUse &Use, uint64_t Digest,
                             const Hearing &Names, ArrayRef<TextPair> Pairs) {
  LinkSymbol Wanted = Names.Table.linkSymbol(Use.Used);
  if (Wanted.Digest == Digest)
    return false;
  for (const TextPair &Pair : Pairs)
    if (findInPairs({Wanted.ValueSpace, Wanted.Value}, Use.Used.digest(),
                    Pair)) {
      reportError({Use.File, Use.Line},
                  "the link fails because " + quoteText(Use.Used.Text) +
                      " is used here, in a source that has not seen "
                      "CONSTHASH_ALLOW_COLLISION(" +
                      quoteText(Pair.first) + ", " + quoteText(Pair.second) +
                      "); include that in each source that uses either name");
      return true;
    }
  return false;
}

/// Returns whether the dispute was an error.
static bool settle(SpacedValue Value, ArrayRef<Party> Parties, Testimony &Heard,
                   bool LinkHasFailed) {
  Hearing Names(Heard.AllowedPairs);
  std::vector<std::pair<const NameUse *, uint64_t>> Uses;
  std::vector<const BuiltObject *> Textless;
  for (const Party &Side : Parties) {
    size_t Before = Uses.size();
    for (const BuiltObject *Holder : Side.Holders)
      for (const NameUse &Use : Heard.Uses[{Holder, Value}]) {
        Names.add(Use.Used, {Use.File, Use.Line});
        Uses.emplace_back(&Use, Side.Digest);
      }
    if (Uses.size() > Before || Side.MayBeOld)
      continue;
    if (auto Member = findInPairs(Value, Side.Digest, Heard.AllowedPairs))
      Names.add(*Member, {Side.Holders[0]->Path});
    else
      Textless.push_back(Side.Holders[0]);
  }

  bool IsError = reportCollisions(Names.Table, Names.Places);
  if (!Textless.empty() && Textless.size() + Names.Places.size() > 1) {
    reportTextless(Value, Names, Textless);
    return true;
  }
  return IsError || (LinkHasFailed && any_of(Uses, [&](const auto &Use) {
                       return reportUnseenPair(*Use.first, Use.second, Names,
                                               Heard.AllowedPairs);
                     }));
}

void DisputeReporter::report(const NameSet &Names) {
  OpenDisputes Open;
  for (const auto &[Value, Digests] : Names.Disputes)
    if (!Shown.count(Digests.getArrayRef()) &&
        !isAllowed(Value, Digests.getArrayRef(), Names.AllowedPairs))
      for (uint64_t Digest : Digests)
        Open[Value].push_back({Digest});
  if (Open.empty())
    return;

  findHolders(Names, /*ExcludedMayBeOld=*/When == AfterBuild, Open);
  Testimony Heard;
  Heard.AllowedPairs = Names.AllowedPairs;
  if (Error Failure = scanHolders(Build, Open, Heard)) {
    // Nothing then shows that an object is out of date, so its digest stands.
    reportFailure(std::move(Failure));
    for (auto &Dispute : Open)
      for (Party &Side : Dispute.second)
        Side.MayBeOld = false;
  }
  for (const auto &[Value, Parties] : Open)
    if (settle(Value, Parties, Heard, When == AfterFailedLink))
      Shown.insert(Names.Disputes.find(Value)->second.getArrayRef());
}

} // namespace consthash

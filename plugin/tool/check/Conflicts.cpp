#include "tool/check/Conflicts.h"
#include "tool/check/ObjectUses.h"

using namespace llvm;

namespace consthash {

namespace {

using TextPair = std::pair<StringRef, StringRef>;

/// One digest of a conflict.
struct DigestHolders {
  uint64_t Digest;
  /// The objects whose sources are asked for the text. One is enough, unless it
  /// may be out of date.
  std::vector<const BuiltObject *> Holders = {};
  bool MayBeOld = true;
};

using OpenConflicts = MapVector<SpacedValue, SmallVector<DigestHolders, 2>>;

/// What the holders' sources say of the values in conflict.
struct ScannedUses : ObjectUses {
  std::map<std::pair<const BuiltObject *, SpacedValue>, std::vector<NameUse>>
      Uses;
};

/// The names of one conflict, as far as they are known.
struct NamesOfValue {
  explicit NamesOfValue(ArrayRef<TextPair> AllowedPairs) {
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
  NamesOfValue Names(Pairs);
  for (uint64_t Digest : Digests) {
    std::optional<Name> Member = findInPairs(Value, Digest, Pairs);
    if (!Member)
      return false;
    Names.add(*Member, {});
  }
  return Names.Table.collisions().empty();
}

static void addHolder(DigestHolders &Entry, const BuiltObject &Object,
                      bool MayBeOld) {
  if (!Entry.MayBeOld)
    return;
  if (!MayBeOld)
    Entry.Holders.clear();
  Entry.Holders.push_back(&Object);
  Entry.MayBeOld = MayBeOld;
}

static void findHolders(const NameSet &Names, bool ExcludedMayBeOld,
                        OpenConflicts &Open) {
  for (const BuiltObject *Object : Names.objects())
    for (const Part &Next : Object->Parts)
      for (auto [Value, Digest] : Next.values())
        if (auto Conflict = Open.find({Next.space(), Value});
            Conflict != Open.end())
          for (DigestHolders &Entry : Conflict->second)
            if (Entry.Digest == Digest)
              addHolder(Entry, *Object,
                        ExcludedMayBeOld && Object->Owner->IsExcluded);
}

static Error scanHolders(const Manifest &Build, const OpenConflicts &Open,
                         ScannedUses &Scanned) {
  SetVector<const BuiltObject *> Holders;
  for (const auto &Conflict : Open)
    for (const DigestHolders &Entry : Conflict.second)
      for (const BuiltObject *Holder : Entry.Holders)
        if (Holder->Owner->Mode != Target::Prebuilt)
          Holders.insert(Holder);
  auto Keep = [&](const BuiltObject &Holder, const NameUse &Use) {
    if (SpacedValue Value = {&Use.Used.space(), Use.Used.Value};
        Open.count(Value))
      Scanned.Uses[{&Holder, Value}].push_back(Use);
  };
  return Scanned.scan(Build, Holders.getArrayRef(), Keep);
}

/// For a name that is known only by its digest.
static void reportTextless(SpacedValue Value, const NamesOfValue &Names,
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
                             const NamesOfValue &Names,
                             ArrayRef<TextPair> Pairs) {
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

/// Returns whether the conflict was an error.
static bool reportConflict(SpacedValue Value, ArrayRef<DigestHolders> Digests,
                           ScannedUses &Scanned, bool LinkHasFailed) {
  NamesOfValue Names(Scanned.AllowedPairs);
  std::vector<std::pair<const NameUse *, uint64_t>> Uses;
  std::vector<const BuiltObject *> Textless;
  for (const DigestHolders &Entry : Digests) {
    size_t Before = Uses.size();
    for (const BuiltObject *Holder : Entry.Holders)
      for (const NameUse &Use : Scanned.Uses[{Holder, Value}]) {
        Names.add(Use.Used, {Use.File, Use.Line});
        Uses.emplace_back(&Use, Entry.Digest);
      }
    if (Uses.size() > Before || Entry.MayBeOld)
      continue;
    if (auto Member = findInPairs(Value, Entry.Digest, Scanned.AllowedPairs))
      Names.add(*Member, {Entry.Holders[0]->Path});
    else
      Textless.push_back(Entry.Holders[0]);
  }

  bool IsError = reportCollisions(Names.Table, Names.Places);
  if (!Textless.empty() && Textless.size() + Names.Places.size() > 1) {
    reportTextless(Value, Names, Textless);
    return true;
  }
  return IsError || (LinkHasFailed && any_of(Uses, [&](const auto &Use) {
                       return reportUnseenPair(*Use.first, Use.second, Names,
                                               Scanned.AllowedPairs);
                     }));
}

void ConflictReporter::report(const NameSet &Names) {
  OpenConflicts Open;
  for (const auto &[Value, Digests] : Names.Conflicts)
    if (!Shown.count(Digests.getArrayRef()) &&
        !isAllowed(Value, Digests.getArrayRef(), Names.AllowedPairs))
      for (uint64_t Digest : Digests)
        Open[Value].push_back({Digest});
  if (Open.empty())
    return;

  findHolders(Names, /*ExcludedMayBeOld=*/When == AfterBuild, Open);
  ScannedUses Scanned;
  Scanned.AllowedPairs = Names.AllowedPairs;
  if (Error Failure = scanHolders(Build, Open, Scanned)) {
    // Nothing then shows that an object is out of date, so its digest stands.
    reportFailure(std::move(Failure));
    for (auto &Conflict : Open)
      for (DigestHolders &Entry : Conflict.second)
        Entry.MayBeOld = false;
  }
  for (const auto &[Value, Digests] : Open)
    if (reportConflict(Value, Digests, Scanned, When == AfterFailedLink))
      Shown.insert(Names.Conflicts.find(Value)->second.getArrayRef());
}

} // namespace consthash

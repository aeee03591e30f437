#include "tool/adopt/Adoption.h"
#include "names/FunctionName.h"
#include "tool/adopt/ClangReader.h"
#include "tool/adopt/Hasher.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace consthash {
namespace {

/// Gathers the reports of many sources, and gives each site its value.
class Gatherer {
public:
  explicit Gatherer(const Adoption &Adopted) : Adopted(Adopted) {}

  Expected<AdoptedNames> run(const SourceList &Sources,
                             ArrayRef<StringRef> ListedTexts);

  /// For each job, its sites as positions in AdoptedNames::Distinct.
  std::vector<std::vector<unsigned>> SitesOfJob;
  std::vector<std::set<unsigned>> FoundInJob;

private:
  void add(const SourceJob &Job, AdoptionReport &Report);
  Error askHasher(unsigned Function, ArrayRef<StringRef> ListedTexts);
  Error settle(ReportedCall &Site, const Name &Hashed);

  const Adoption &Adopted;
  AdoptedNames Result;
  std::vector<ReportedCall> Sites;
  /// A header's calls come with each source that includes it. For a site, this
  /// has its position in Sites.
  StringMap<unsigned> Seen;
};

} // namespace

static Place placeOf(const ReportedCall &Call) {
  return {Call.File, Call.Line};
}

void Gatherer::add(const SourceJob &Job, AdoptionReport &Report) {
  for (unsigned Function : Report.Found)
    Result.Tallies.at(Function).IsFound = true;
  FoundInJob.push_back(Report.Found);
  Result.SimilarFunctions.merge(Report.Similar);
  Result.IncludesOurHeader.push_back(Report.IncludesOurHeader);

  std::vector<unsigned> &Own = SitesOfJob.emplace_back();
  std::string File, Absolute;
  for (ReportedCall &Call : Report.Calls) {
    if (Call.File != File || Absolute.empty())
      Absolute = absolutePath(Job.Build.Folder, File = Call.File);
    SmallString<256> Key;
    raw_svector_ostream(Key)
        << Call.Function << ' ' << Call.Line << ' ' << Call.Column << ' '
        << (Call.Own ? Call.Own->Name : "") << ' '
        << (Call.Value ? std::to_string(*Call.Value) : "") << ' ' << Absolute
        << '\0' << Call.Text;
    auto [Entry, IsNew] = Seen.try_emplace(Key, Sites.size());
    if (Call.isSite())
      Own.push_back(Entry->second);
    if (!IsNew)
      continue;
    AdoptedNames::Tally &Count = Result.Tallies.at(Call.Function);
    Call.File = resolvePath(Job.Build.Folder, Call.File);
    if (Call.isSite()) {
      ++Count.Sites;
      Sites.push_back(std::move(Call));
    } else {
      Count.UncheckedCalls.push_back(
          {StringRef(Call.File).copy(Result.Storage), Call.Line, Call.Column});
    }
  }
}

Error Gatherer::settle(ReportedCall &Site, const Name &Hashed) {
  const Space &In = *Site.Own->ValueSpace;
  StringRef Function = Adopted.Functions[Site.Function];
  if (!Site.Value && &In != &Hashed.space())
    return errorAt(placeOf(Site), quoteText(Function) + " gives " +
                                      Twine(In.Bits) +
                                      " bits here, but the hasher printed " +
                                      Hashed.hex().str());
  if (!Site.Value) {
    Site.Value = Hashed.Value;
  } else if (*Site.Value != Hashed.Value || &In != &Hashed.space()) {
    Result.HasFindings = true;
    reportError(placeOf(Site),
                quoteText(Function) + " gives " + quoteText(Site.Text) +
                    " the value " + HexValue(In.Bits, *Site.Value).str() +
                    ", but the hasher gives " + Hashed.hex().str());
  }
  return Error::success();
}

Error Gatherer::askHasher(unsigned Function, ArrayRef<StringRef> ListedTexts) {
  std::vector<StringRef> Texts = ListedTexts.vec();
  StringMap<size_t> PositionOfText;
  auto IsAsked = [&](const ReportedCall &Site) {
    return Site.Function == Function && canSendToHasher(Site.Text);
  };
  for (const ReportedCall &Site : make_filter_range(Sites, IsAsked))
    if (PositionOfText.try_emplace(Site.Text, Texts.size()).second)
      Texts.push_back(Site.Text);

  Expected<std::vector<Name>> Hashed =
      runHasher(Adopted.Hasher, Adopted.Functions[Function], Texts);
  if (!Hashed)
    return Hashed.takeError();
  for (ReportedCall &Site : make_filter_range(Sites, IsAsked))
    if (Error Failure = settle(Site, (*Hashed)[PositionOfText[Site.Text]]))
      return Failure;
  Result.Listed.emplace_back(Hashed->begin(),
                             Hashed->begin() + ListedTexts.size());
  return Error::success();
}

Expected<AdoptedNames> Gatherer::run(const SourceList &Sources,
                                     ArrayRef<StringRef> ListedTexts) {
  if (Error Failure = Adopted.checkFunctions())
    return Failure;
  for (const std::string &Function : Adopted.Functions)
    Result.Tallies.push_back({Function});
  if (Error Failure = readWithClang(Sources, Adopted.Functions,
                                    [&](size_t I, AdoptionReport &Report) {
                                      add(Sources.Jobs[I], Report);
                                    }))
    return Failure;

  // A mistyped name is better told as that than as a hasher that fails.
  for (unsigned I = 0; I != Adopted.Functions.size(); ++I)
    if (!Adopted.Hasher.empty() &&
        (Result.Tallies[I].IsFound || Sources.Jobs.empty()))
      if (Error Failure = askHasher(I, ListedTexts))
        return Failure;

  UniqueStringSaver Texts(Result.Storage);
  for (const ReportedCall &Site : Sites) {
    if (!Site.Value)
      return errorAt(placeOf(Site),
                     "cannot evaluate " +
                         quoteText(Adopted.Functions[Site.Function]) + ": " +
                         Site.Obstacle +
                         (Adopted.Hasher.empty()
                              ? "; it needs a hasher, a program that runs it"
                              : "; and " + quoteText(Site.Text) +
                                    " cannot go to the hasher as one line"));
    Result.Distinct.push_back(
        {Name::adopted(*Site.Own, Texts.save(Site.Text), *Site.Value),
         {Texts.save(Site.File), Site.Line}});
  }
  return std::move(Result);
}

Error Adoption::checkFunctions() const {
  for (const std::string &Function : Functions)
    if (Expected<FunctionName> Parsed = FunctionName::parse(Function); !Parsed)
      return errorAt({}, toString(Parsed.takeError()));
  return Error::success();
}

static std::string adviceFor(StringRef Wanted,
                             const std::set<std::string> &Candidates) {
  Wanted.consume_front("::");
  auto LastPart = [](StringRef Name) {
    return Name.substr(Name.rfind(':') + 1).lower();
  };
  // The plugin offers what is close to any of the functions.
  size_t Limit = std::max<size_t>(2, LastPart(Wanted).size() / 3);
  std::tuple<size_t, size_t, StringRef> Best = {Limit + 1, 0, ""};
  for (StringRef Candidate : Candidates)
    Best = std::min<decltype(Best)>(
        Best, {StringRef(LastPart(Wanted)).edit_distance(LastPart(Candidate)),
               Wanted.edit_distance(Candidate), Candidate});
  StringRef Nearest = std::get<StringRef>(Best);
  if (Nearest.empty())
    return "; write its qualified name, as in engine::hash, engine::Key::Key "
           "or _hs";
  return Nearest == Wanted ? " with an overload that takes text"
                           : "; did you mean " + quoteText(Nearest) + "?";
}

Error AdoptedNames::checkAllFound() const {
  Error Failures = Error::success();
  for (const Tally &Count : Tallies)
    if (!Count.IsFound)
      Failures = joinErrors(
          std::move(Failures),
          errorAt({}, "no source declares the adopted function " +
                          quoteText(Count.Function) +
                          adviceFor(Count.Function, SimilarFunctions)));
  return Failures;
}

void AdoptedNames::showTallies(bool WithUncheckedCalls) const {
  auto Counted = [](size_t Count, StringRef Noun) {
    return std::to_string(Count) + " " + Noun.str() + (Count == 1 ? "" : "s");
  };
  for (const Tally &Count : Tallies) {
    if (WithUncheckedCalls)
      for (const Place &Where : Count.UncheckedCalls)
        reportNote(Where, "this call of " + Count.Function + " is unchecked");
    reportNote(
        {}, Count.Function + ": " + Counted(Count.Sites, "site") + " read, " +
                Counted(Count.UncheckedCalls.size(), "call") + " unchecked");
  }
}

Expected<AdoptedNames> scanAdopted(const Adoption &Adopted,
                                   const SourceList &Sources,
                                   ArrayRef<StringRef> ListedTexts) {
  return Gatherer(Adopted).run(Sources, ListedTexts);
}

Expected<AdoptedNames> scanAdoptedInObjects(const Adoption &Adopted,
                                            StringRef BuildFolder,
                                            ArrayRef<std::string> Objects) {
  Expected<SourceList> Sources = listObjects(BuildFolder, Objects);
  if (!Sources)
    return Sources.takeError();
  Gatherer Gather(Adopted);
  Expected<AdoptedNames> Names = Gather.run(*Sources, {});
  if (!Names)
    return Names;
  Names->Uses.resize(Objects.size());
  Names->Declared.resize(Objects.size());
  for (auto [Job, Sites, Found] :
       zip(Sources->Jobs, Gather.SitesOfJob, Gather.FoundInJob)) {
    for (unsigned Site : Sites)
      Names->Uses[Job.Index].push_back(Names->Distinct[Site]);
    for (unsigned Function : Found)
      Names->Declared[Job.Index].push_back(Adopted.Functions[Function]);
  }
  return Names;
}

} // namespace consthash

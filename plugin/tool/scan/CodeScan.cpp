#include "tool/scan/CodeScan.h"
#include "tool/scan/ReadSources.h"
#include "llvm/ADT/StringSet.h"
#include <set>

using namespace llvm;

namespace consthash {
namespace {

/// Keeps each use once, however many sources include its header.
class Merger {
public:
  void add(const SourceJob &Job, const NameParts &Parts);

  CodeNames Merged;

private:
  /// Equal texts get one address.
  StringRef intern(StringRef Text) {
    return Texts.insert(Text).first->getKey();
  }
  void addSites(const Markers &Found, UnseenPairs::Source From);

  StringSet<BumpPtrAllocator &> Texts{Merged.Storage};
  /// The position in Merged.Uses of each file, text, line and algorithm.
  DenseMap<std::tuple<const char *, const char *, unsigned, unsigned>, size_t>
      Uses;
  std::set<std::pair<StringRef, StringRef>> Pairs;
  /// The precompiled headers that have been added, each with a view of pairs.
  std::set<std::pair<std::shared_ptr<const Markers>, unsigned>> Headers;
};

} // namespace

void Merger::addSites(const Markers &Found, UnseenPairs::Source From) {
  StringRef File;
  for (const Site &Use : Found.Sites) {
    if (Use.File != File || !File.data())
      File = intern(Use.File);
    Name Used = Use.Used;
    Used.Text = intern(Used.Text);
    auto [Known, IsNew] = Uses.try_emplace(
        {File.data(), Used.Text.data(), Use.Line, Used.Algo->index()},
        Merged.Uses.size());
    if (IsNew)
      Merged.Uses.push_back({Used, File, Use.Line});
    Merged.Pairs.addUse(From, Known->second);
  }
}

void Merger::add(const SourceJob &Job, const NameParts &Parts) {
  std::vector<AllowedPair> Seen;
  for (const auto &Part : Parts)
    for (const AllowedPair &Pair : Part->Allowed) {
      Seen.push_back({intern(Pair.First), intern(Pair.Second)});
      if (Pairs.insert({Seen.back().First, Seen.back().Second}).second)
        Merged.Allowed.push_back(Seen.back());
    }
  UnseenPairs::Source From = Merged.Pairs.addSource(
      intern(resolvePath(Job.Build.Folder, Job.Source.Value)), Job.Build,
      Parts.back()->has(Trait::TakesLinkCheck), Seen);
  for (const auto &Part : Parts)
    if (Part == Parts.back() || Headers.insert({Part, From.View}).second)
      addSites(*Part, From);
}

Expected<CodeNames> scanSources(const SourceList &Sources) {
  Merger Names;
  if (Error Failure = readNames(Sources, [&](size_t I, const NameParts &Parts) {
        Names.add(Sources.Jobs[I], Parts);
      }))
    return Failure;
  return std::move(Names.Merged);
}

Expected<CodeNames> scanBuildFolder(StringRef BuildFolder,
                                    ArrayRef<std::string> OnlyLists) {
  Expected<SourceList> Sources = listBuildFolder(BuildFolder, OnlyLists);
  return Sources ? scanSources(*Sources) : Sources.takeError();
}

Expected<CodeNames> scanCommand(ArrayRef<const char *> Command) {
  Expected<SourceList> Sources = listCommand(Command);
  return Sources ? scanSources(*Sources) : Sources.takeError();
}

} // namespace consthash

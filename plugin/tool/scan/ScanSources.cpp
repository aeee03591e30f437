#include "tool/scan/ScanSources.h"
#include "tool/driver/Versions.h"
#include "tool/io/Progress.h"
#include "tool/scan/ScanCache.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringSet.h"
#include <set>

using namespace llvm;

namespace consthash {

namespace {

/// Keeps each use once, however many sources include its header.
class Merger {
public:
  void add(const Markers &Found) {
    StringRef File;
    for (const Site &Use : Found.Sites) {
      if (Use.File != File || !File.data())
        File = intern(Use.File);
      Name Used = Use.Used;
      Used.Text = intern(Used.Text);
      unsigned Algo = Used.Algo->index();
      if (Uses.insert({File.data(), Used.Text.data(), Use.Line, Algo}).second)
        Merged.Uses.push_back({Used, File, Use.Line});
    }
    for (const AllowedPair &Pair : Found.Allowed) {
      AllowedPair Kept = {intern(Pair.First), intern(Pair.Second)};
      if (Pairs.insert({Kept.First, Kept.Second}).second)
        Merged.Allowed.push_back(Kept);
    }
  }

  CodeNames Merged;

private:
  /// Equal texts get one address.
  StringRef intern(StringRef Text) {
    return Texts.insert(Text).first->getKey();
  }

  StringSet<BumpPtrAllocator &> Texts{Merged.Storage};
  DenseSet<std::tuple<const char *, const char *, unsigned, unsigned>> Uses;
  std::set<std::pair<StringRef, StringRef>> Pairs;
};

} // namespace

Error scanSources(ArrayRef<ScanJob> Jobs, std::string CacheFolder,
                  function_ref<void(size_t, const NameParts &)> Visit) {
  ScanCache Cache(std::move(CacheFolder));
  std::vector<std::optional<Expected<Preprocessed>>> Results(Jobs.size());
  std::vector<std::shared_future<void>> Ends;
  std::atomic<size_t> FirstFailure = Jobs.size();
  compat::ThreadPool Pool;
  for (size_t I = 0; I != Jobs.size(); ++I)
    Ends.push_back(Pool.async([&, I] {
      if (I > FirstFailure)
        return;
      auto &Result = Results[I].emplace(
          Cache.preprocessOnce(Jobs[I].Marking, Jobs[I].Object));
      if (!Result || !Result->isClean())
        FirstFailure = I;
    }));

  size_t Next = 0;
  for (Progress Count(Jobs.size()); Next != Jobs.size(); ++Next) {
    Ends[Next].wait();
    Expected<Preprocessed> &Result = *Results[Next];
    if (!Result || !Result->isClean())
      break;
    Visit(Next, {std::make_shared<Markers>(std::move(Result->Found))});
    Count.advance();
  }
  if (Next == Jobs.size())
    return Error::success();

  Pool.wait();
  for (auto &Later : drop_begin(Results, Next + 1))
    if (Later)
      consumeError(Later->takeError());
  Expected<Preprocessed> &Failed = *Results[Next];
  if (!Failed)
    return Failed.takeError();
  return Failed->Status ? Failed->failure() : Failed->Found.refusalErrors();
}

Expected<CodeNames> scanAndMerge(ArrayRef<ScanJob> Jobs,
                                 std::string CacheFolder) {
  Merger Names;
  if (Error Failure = scanSources(Jobs, std::move(CacheFolder),
                                  [&](size_t, const NameParts &Parts) {
                                    for (const auto &Part : Parts)
                                      Names.add(*Part);
                                  }))
    return Failure;
  return std::move(Names.Merged);
}

} // namespace consthash

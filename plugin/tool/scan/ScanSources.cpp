#include "tool/scan/ScanSources.h"
#include "tool/io/Progress.h"
#include "tool/scan/ScanCache.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Threading.h"
#include <map>
#include <set>
#include <thread>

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

/// Results are merged in the order of the jobs, as soon as it is their turn.
class ParallelScan {
public:
  ParallelScan(ArrayRef<CompileCommand> Jobs, std::string CacheFolder)
      : Jobs(Jobs), Cache(std::move(CacheFolder)) {}

  Expected<CodeNames> run();

private:
  static bool isClean(Expected<Preprocessed> &Result) {
    return Result && Result->isClean();
  }
  void work(Progress &Count);

  ArrayRef<CompileCommand> Jobs;
  ScanCache Cache;
  std::mutex Mutex;
  size_t NextToStart = 0, NextToMerge = 0;
  std::map<size_t, Expected<Preprocessed>> Waiting;
  Merger Names;
};

} // namespace

void ParallelScan::work(Progress &Count) {
  std::unique_lock Lock(Mutex);
  while (NextToStart < Jobs.size()) {
    size_t Index = NextToStart++;
    Lock.unlock();
    Expected<Preprocessed> Result = Cache.preprocessOnce(Jobs[Index]);
    Lock.lock();
    Count.advance();
    if (!isClean(Result))
      NextToStart = Jobs.size();
    Waiting.emplace(Index, std::move(Result));
    for (auto First = Waiting.begin();
         First != Waiting.end() && First->first == NextToMerge &&
         isClean(First->second);
         First = Waiting.erase(First), ++NextToMerge)
      Names.add(First->second->Found);
  }
}

Expected<CodeNames> ParallelScan::run() {
  {
    Progress Count(Jobs.size());
    std::vector<std::thread> Threads(std::min<size_t>(
        hardware_concurrency().compute_thread_count(), Jobs.size()));
    for (std::thread &Thread : Threads)
      Thread = std::thread([&] { work(Count); });
    for (std::thread &Thread : Threads)
      Thread.join();
  }
  if (Waiting.empty())
    return std::move(Names.Merged);

  Expected<Preprocessed> Failed = std::move(Waiting.begin()->second);
  for (auto &Later : drop_begin(Waiting))
    consumeError(Later.second.takeError());
  if (!Failed)
    return Failed.takeError();
  return Failed->Status ? Failed->failure() : Failed->Found.refusalErrors();
}

Expected<CodeNames> scanSources(ArrayRef<CompileCommand> Jobs,
                                std::string CacheFolder) {
  return ParallelScan(Jobs, std::move(CacheFolder)).run();
}

} // namespace consthash

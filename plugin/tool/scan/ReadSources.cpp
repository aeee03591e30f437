#include "tool/scan/ReadSources.h"
#include "tool/driver/Passes.h"
#include "tool/driver/Process.h"
#include "tool/driver/Versions.h"
#include "tool/io/Progress.h"
#include "tool/scan/NameReader.h"

using namespace llvm;

namespace consthash {

/// Runs \p Work for each index below \p Count on a pool, and \p Finish with
/// each result in turn on this thread, up to the first error.
template <class Result, class Worker, class Finisher>
static Error runInOrder(size_t Count, Worker Work, Finisher Finish) {
  std::vector<std::optional<Expected<Result>>> Results(Count);
  std::vector<std::shared_future<void>> Ends;
  std::atomic<bool> HasFailed = false;
  compat::ThreadPool Pool;
  for (size_t I = 0; I != Count; ++I)
    Ends.push_back(Pool.async([&, I] {
      if (!HasFailed)
        Results[I].emplace(Work(I));
    }));

  Progress Done(Count);
  for (size_t I = 0; I != Count; Done.advance(), ++I) {
    Ends[I].wait();
    Expected<Result> Next = std::move(*Results[I]);
    if (Error Failure = Next ? Finish(I, *Next, Done) : Next.takeError()) {
      HasFailed = true;
      Pool.wait();
      for (auto &Later : drop_begin(Results, I + 1))
        if (Later)
          consumeError(Later->takeError());
      return Failure;
    }
  }
  return Error::success();
}

/// The commands that read the source of \p Job.
static Expected<std::vector<CompileCommand>> listPasses(ScanCache &Cache,
                                                        const SourceJob &Job) {
  std::optional<CompileCommand> DryRun = dryRunOf(Job.Build);
  if (!DryRun)
    return std::vector{Job.Build.withOnly(Job.Source)};
  ScanCache::Slot Slot = Cache.slotFor(*DryRun, "steps");
  Slot.dependOn(Cache.stamp("", Job.Object).bytes());
  std::string Steps;
  if (!Cache.load(Slot, [&](const CacheEntry &Old) { Steps = Old.Content; })) {
    Expected<Captured> Run = runCaptured(DryRun->words(), DryRun->Folder);
    if (!Run)
      return Run.takeError();
    Steps = std::move(Run->Errors);
    if (Run->Status == 0)
      Cache.store(Slot, {Job.Source.Value}, Steps);
  }
  return readPasses(Job.Build, Job.Source, Steps);
}

/// There is one result for each time that the compiler reads the source.
static Expected<std::vector<SourceNames>>
readJob(ScanCache &Cache, NameReader &Reader, const SourceJob &Job) {
  Expected<std::vector<CompileCommand>> Passes = listPasses(Cache, Job);
  if (!Passes)
    return Passes.takeError();
  std::vector<SourceNames> All(Passes->size());
  for (auto [Pass, Names] : zip(*Passes, All)) {
    if (Error Failure = Reader.read(Pass, Pass.Arguments.back(), Job.Object)
                            .moveInto(Names))
      return Failure;
    Names.Run.Found.resolveFrom(Pass.Folder);
  }
  return All;
}

Error readNames(const SourceList &Sources,
                function_ref<void(size_t, const NameParts &)> Visit) {
  ScanCache Cache(Sources.CacheFolder);
  NameReader Reader(Cache, Purpose::Scan, Sources.PrecompiledHeaders);
  return runInOrder<std::vector<SourceNames>>(
      Sources.Jobs.size(),
      [&](size_t I) { return readJob(Cache, Reader, Sources.Jobs[I]); },
      [&](size_t I, std::vector<SourceNames> &Passes, Progress &Done) -> Error {
        NameParts Parts;
        for (SourceNames &Names : Passes) {
          if (!Names.Run.isClean()) {
            Done.wipe();
            return Names.Run.Status ? Names.Run.failure()
                                    : Names.Run.Found.refusalErrors();
          }
          if (Names.Header)
            Parts.push_back(Names.Header);
          Parts.push_back(
              std::make_shared<Markers>(std::move(Names.Run.Found)));
        }
        Visit(I, Parts);
        return Error::success();
      });
}

Expected<std::vector<std::string>>
readSources(const SourceList &Sources, StringRef KeySalt,
            function_ref<Expected<Reading>(const CompileCommand &)> Read) {
  ScanCache Cache(Sources.CacheFolder);
  auto ReadOnce = [&](size_t I) -> Expected<std::string> {
    const SourceJob &Job = Sources.Jobs[I];
    if (Error Failure = Job.Build.checkDriver())
      return Failure;
    CompileCommand Command = withoutOutputs(Job.Build, Job.Source);
    if (auto Precompiled = PrecompiledHeader::find(
            Job.Build, Sources.PrecompiledHeaders, Cache))
      Precompiled->nameSourceIn(Command);
    ScanCache::Slot Slot = Cache.slotFor(Command, ("other " + KeySalt).str());
    Slot.dependOn(Cache.stamp("", Job.Object).bytes());
    std::string Text;
    if (Cache.load(Slot, [&](const CacheEntry &Old) { Text = Old.Content; }))
      return Text;
    Cache.waitUntilSettled();
    Expected<Reading> New = Read(Command);
    if (!New)
      return New.takeError();
    Cache.store(Slot,
                std::vector<StringRef>(New->Files.begin(), New->Files.end()),
                New->Text);
    return std::move(New->Text);
  };

  std::vector<std::string> Texts;
  if (Error Failure = runInOrder<std::string>(
          Sources.Jobs.size(), ReadOnce,
          [&](size_t, std::string &Text, Progress &) -> Error {
            Texts.push_back(std::move(Text));
            return Error::success();
          }))
    return Failure;
  return Texts;
}

Error scanObjects(StringRef BuildFolder, ArrayRef<std::string> Objects,
                  function_ref<void(size_t, const ObjectNames &)> Visit,
                  function_ref<bool(size_t, const CompileCommand &)> IsWanted) {
  Expected<SourceList> Sources = listObjects(BuildFolder, Objects, IsWanted);
  if (!Sources)
    return Sources.takeError();
  size_t Next = 0;
  auto VisitUnscanned = [&](size_t End) {
    for (; Next < End; ++Next)
      Visit(Next, {std::binary_search(Sources->WithNoEntry.begin(),
                                      Sources->WithNoEntry.end(), Next)
                       ? ObjectNames::NoEntry
                       : ObjectNames::NoNames});
  };
  ArrayRef<SourceJob> Jobs = Sources->Jobs;
  ObjectNames Names = {ObjectNames::Scanned};
  if (Error Failure =
          readNames(*Sources, [&](size_t I, const NameParts &Parts) {
            VisitUnscanned(Jobs[I].Index);
            append_range(Names.Parts, Parts);
            if (I + 1 == Jobs.size() || Jobs[I + 1].Index != Next)
              Visit(Next++, std::exchange(Names, {ObjectNames::Scanned}));
          }))
    return Failure;
  VisitUnscanned(Objects.size());
  return Error::success();
}

} // namespace consthash

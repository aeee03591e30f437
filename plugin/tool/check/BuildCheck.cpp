#include "tool/check/BuildCheck.h"
#include "tool/check/Conflicts.h"
#include "tool/check/EmbeddedTable.h"
#include "tool/check/ObjectUses.h"
#include "tool/driver/Process.h"
#include "tool/io/AtomicFile.h"
#include "tool/io/Report.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace consthash {

static std::vector<const Target *> withoutUnchecked(const TargetList &Targets) {
  std::vector<const Target *> Rest;
  copy_if(Targets, std::back_inserter(Rest),
          [](const Target *Next) { return Next->Mode != Target::Unchecked; });
  return Rest;
}

static TargetList librariesOf(Manifest &Build, StringRef Group) {
  TargetList Libraries;
  for (const Target &Next : Build.Targets)
    if (!Next.isProgram() && (Next.Group.empty() || Next.Group == Group))
      Libraries.insert(&Next);
  followLinks(Build, Libraries);
  return Libraries;
}

/// \p Root and all that it links but for \p Known. It comes last, so that it
/// gets the error when it collides with a library.
static TargetList linkedInto(Manifest &Build, const Target &Root,
                             const TargetList &Known = {}) {
  TargetList Linked;
  Linked.insert(&Root);
  followLinks(Build, Linked, Known);
  Linked.remove(&Root);
  Linked.insert(&Root);
  return Linked;
}

namespace {
/// The sets of targets whose names must not collide.
struct Group {
  TargetList Libraries;
  /// Each program, with what it links beyond those.
  std::vector<TargetList> Programs;
};
} // namespace

/// Those groups in which a target asks for the check.
static std::vector<Group> groupsOf(Manifest &Build) {
  bool AreAllChecked = any_of(Build.Targets, [](const Target &Next) {
    return Next.Mode == Target::Checked && !Next.isProgram() &&
           Next.Group.empty();
  });
  std::map<StringRef, std::vector<const Target *>> Programs;
  for (const Target &Next : Build.Targets)
    if (Next.Mode == Target::Checked && Next.isProgram())
      Programs[Next.Group].push_back(&Next);
    else if (!Next.Group.empty() &&
             (AreAllChecked || Next.Mode == Target::Checked))
      Programs[Next.Group];
  // The libraries with no group are compared in any group that there is.
  if (Programs.empty() && AreAllChecked)
    Programs[""];

  std::vector<Group> Groups;
  for (const auto &[Name, Members] : Programs) {
    Group &New = Groups.emplace_back();
    New.Libraries = librariesOf(Build, Name);
    for (const Target *Program : Members)
      New.Programs.push_back(linkedInto(Build, *Program, New.Libraries));
  }
  return Groups;
}

/// A mistyped function has no sites, and would pass every other check.
static Error checkAdoptedAreFound(const Manifest &Build, const Evidence &Known,
                                  ArrayRef<const Target *> Targets) {
  std::vector<const BuiltObject *> Objects;
  StringSet<> Found;
  for (const Target *Next : Targets)
    for (const BuiltObject &Object : Known.objectsOf(*Next)) {
      Objects.push_back(&Object);
      for (const Part &Fact : Object.Parts)
        if (Fact.What == Part::Function)
          Found.insert(Fact.Bytes);
    }

  Adoption Missing;
  for (const Adoption &Adopted : Build.Adoptions)
    copy_if(Adopted.Functions, std::back_inserter(Missing.Functions),
            [&](StringRef Function) { return !Found.contains(Function); });
  if (Missing.Functions.empty())
    return Error::success();
  // Only a scan can suggest what was meant.
  AdoptedSites Sites;
  if (Error Failure = Sites.scan(Missing, Build.BuildFolder, Objects))
    return Failure;
  return Sites.checkAllFound();
}

Expected<int> checkBuild(Manifest &Build) {
  TargetList Linked;
  for (const Target &Next : Build.Targets)
    if (Next.Mode == Target::Checked)
      Linked.insert(&Next);
  followLinks(Build, Linked);
  Build.Linked.insert(Linked.begin(), Linked.end());

  std::vector<Group> Groups = groupsOf(Build);
  TargetList All;
  for (const Group &Next : Groups) {
    All.set_union(Next.Libraries);
    for (const TargetList &Program : Next.Programs)
      All.set_union(Program);
  }
  Evidence Known(Build, Evidence::Everything);
  if (Error Failure = Known.gather(withoutUnchecked(All)))
    return Failure;

  if (Error Failure = checkAdoptedAreFound(Build, Known, withoutUnchecked(All)))
    return Failure;

  ConflictReporter Reporter(Build, ConflictReporter::AfterBuild);
  for (const Group &Next : Groups) {
    NameSet Libraries;
    Libraries.add(Known, withoutUnchecked(Next.Libraries));
    // A program may allow a pair that is in its libraries.
    if (Next.Programs.empty())
      Reporter.report(Libraries);
    for (const TargetList &Program : Next.Programs) {
      NameSet Names(&Libraries);
      Names.add(Known, withoutUnchecked(Program));
      Reporter.report(Names);
    }
  }
  return Reporter.hasFindings() ? ExitFindings : ExitClean;
}

/// Returns whether there was a collision.
static Expected<bool> compare(const Manifest &Build,
                              ArrayRef<const Target *> Targets,
                              Evidence::Source From,
                              ConflictReporter::Occasion When) {
  Evidence Known(Build, From);
  if (Error Failure = Known.gather(Targets))
    return Failure;
  NameSet Names;
  Names.add(Known, Targets);
  ConflictReporter Reporter(Build, When);
  Reporter.report(Names);
  return Reporter.hasFindings();
}

Expected<int> checkLink(Manifest &Build, const Target &Linked,
                        std::vector<std::string> Line) {
  // CMake wraps each command of a link rule, and some only work on its result.
  std::optional<TargetList> Inputs = readLinkLine(Build, Linked, Line);
  if (!Inputs)
    return runVisibly(Line);
  if (Error Failure = noteLinks(Build, Linked, *Inputs))
    return Failure;

  Build.putOffUnbuiltHashers();
  TargetList Members = linkedInto(Build, Linked);
  Build.Linked.insert(Members.begin(), Members.end());
  if (Linked.Mode == Target::Checked) {
    Expected<bool> Collides =
        compare(Build, withoutUnchecked(Members), Evidence::Everything,
                ConflictReporter::BeforeLink);
    if (!Collides)
      return Collides.takeError();
    if (*Collides)
      return ExitFindings;
  }

  // Those whose objects go into this very file.
  TargetList Joined = std::move(*Inputs);
  Joined.remove_if([](const Target *Input) { return Input->isShared(); });
  Joined.insert(&Linked);
  if (any_of(Joined, [](const Target *Next) { return Next->Embeds; }))
    if (Error Failure = addEmbeddedTable(Build, Linked, Members, Line))
      return Failure;

  Expected<int> Status = runVisibly(Line);
  if (!Status || *Status == 0)
    return Status;
  // The linker may have compared what we did not, and it can give no names.
  Expected<bool> Explained =
      compare(Build, Joined.getArrayRef(), Evidence::SymbolsAlone,
              ConflictReporter::AfterFailedLink);
  if (!Explained)
    return Explained.takeError();
  return Status;
}

Expected<int> listObjects(Manifest &Build, const Target &Wanted,
                          StringRef Path) {
  TargetList Members = librariesOf(Build, Wanted.Group);
  TargetList Linked = linkedInto(Build, Wanted);
  Build.Linked.insert(Linked.begin(), Linked.end());
  Members.set_union(Linked);
  Expected<std::vector<BuiltObject>> Objects = objectsToScan(Build, Members);
  if (!Objects)
    return Objects.takeError();
  auto Write = [&](raw_ostream &Out) {
    for (const BuiltObject &Object : *Objects)
      Out << Object.Path << '\n';
  };
  if (Error Failure = writeAtomically(Path, Write))
    return Failure;
  return ExitClean;
}

} // namespace consthash

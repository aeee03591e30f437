#include "tool/check/EmbeddedTable.h"
#include "tool/catalog/Database.h"
#include "tool/check/ObjectUses.h"
#include "tool/driver/Process.h"
#include "tool/embed/NamesSource.h"
#include "tool/io/AtomicFile.h"
#include "tool/io/FileStamp.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace consthash {

static Error gatherNames(const Manifest &Build, const TargetList &Members,
                         NameTable &Names) {
  Expected<std::vector<BuiltObject>> Objects = objectsToScan(Build, Members);
  if (!Objects)
    return Objects.takeError();
  std::vector<const BuiltObject *> Pointers;
  append_range(Pointers, make_pointer_range(*Objects));
  auto Add = [&](const BuiltObject &, const NameUse &Use) {
    Names.insert(Use.Used);
  };
  if (Error Failure = ObjectUses().scan(Build, Pointers, Add))
    return Failure;
  for (const Target *Member : Members)
    for (StringRef Database : Member->Listed)
      if (Error Failure = loadDatabase(Database, Names))
        return Failure;
  return Error::success();
}

/// CMake links through the compiler's driver, with the flags that decide the
/// processor and the ABI. So the link line can compile too.
static Words compileLine(const Manifest &Build, const Target &Linked,
                         ArrayRef<std::string> LinkLine, StringRef Source,
                         StringRef Object) {
  Words Line;
  for (size_t I = 0; I < LinkLine.size(); ++I)
    if (LinkLine[I] == "-o")
      ++I;
    else
      Line.push_back(LinkLine[I]);
  // A shared library takes the program's table, which has its names and more.
  // The program may lack a module's names, so a module keeps to its own.
  Line.emplace_back(Linked.Type == "MODULE_LIBRARY" ? "-fvisibility=hidden"
                                                    : "-fvisibility=default");
  Line.insert(Line.end(), {"-w", "-I" + Build.HeaderFolder.str(), "-c",
                           Source.str(), "-o", Object.str()});
  return Line;
}

Error addEmbeddedTable(const Manifest &Build, const Target &Linked,
                       const TargetList &Members, Words &Line) {
  NameTable Names;
  if (Error Failure = gatherNames(Build, Members, Names))
    return Failure;

  std::string Source =
      Build.notePath(Linked.Name, Linked.Language == "C" ? ".c" : ".cpp");
  std::string Object = Source + ".o";
  Words Compile = compileLine(Build, Linked, Line, Source, Object);
  // The file is left alone if neither the names nor the flags have changed.
  auto Write = [&](raw_ostream &Out) {
    writeNamesSource(Out, Names.names());
    Out << "/* Flags: " << recordKey(join(Compile, " ")) << " */\n";
  };
  if (Error Failure = writeAtomically(Source, Write))
    return Failure;

  if (FileStamp(Object).Changed <= FileStamp(Source).Changed) {
    Expected<Captured> Run = runCaptured(Compile, "");
    if (!Run)
      return Run.takeError();
    if (Run->Status) {
      errs() << Run->Errors;
      return errorAt({Source}, "the link's command cannot compile this table "
                               "for EMBED_NAMES");
    }
  }
  Line.push_back(Object);
  return Error::success();
}

} // namespace consthash

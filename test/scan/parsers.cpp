// A libFuzzer target for each parser that scan and launch use. They share one
// program, which takes far longer to build than to run: an input's first byte
// chooses among them.
//
// REQUIRES: libfuzzer
// RUN: %fuzz %t %s names/LiteralReader.cpp \
// RUN:   tool/io/{AtomicFile,InputFile,Json,Report,TextFile}.cpp \
// RUN:   tool/driver/{ClangOptions,CompileCommand,CompileDatabase}.cpp \
// RUN:   tool/driver/{DriverOptions,MsvcOptions}.cpp \
// RUN:   tool/driver/{MarkerReader,Markers,Words}.cpp \
// RUN:   tool/scan/CacheEntry.cpp \
// RUN:   tool/launch/{DependencyFile,ValuesHeader}.cpp -lclangLex -lclangBasic

#include "../fuzz/Inputs/Fuzz.h"
#include "tool/driver/CompileDatabase.h"
#include "tool/launch/DependencyFile.h"
#include "tool/launch/ValuesHeader.h"
#include "tool/scan/CacheEntry.h"
#include "llvm/ADT/StringExtras.h"

using namespace consthash;
using namespace llvm;

static void checkShellCommand(StringRef Input) {
  (void)splitShellCommand(Input);
  std::string Quoted = "'";
  for (char Next : Input)
    Quoted += Next == '\'' ? "'\\''" : std::string(1, Next);
  assert(splitShellCommand(Quoted + "'") == Words{Input.str()});
}

static void checkCommandLine(StringRef Input) {
  // A response file would be read from this machine.
  if (Input.contains('@'))
    return;
  Words Line;
  for (StringRef Word : split(Input, ' '))
    Line.push_back(Word.str());
  Expected<CompileCommand> Command = CompileCommand::parse(Line, "");
  if (!Command)
    return consumeError(Command.takeError());
  (void)dependencyFiles(*Command);
  if (errorToBool(Command->checkDriver()))
    return;
  for (const Argument &Source : Command->sources()) {
    assert(is_contained(Line, Source.Value));
    assert(Command->withOnly(Source).words().back() == Source.Value);
  }
}

static void checkCompileDatabase(StringRef Input) {
  auto Entries = parseCompileDatabase(Input, "build/compile_commands.json");
  if (!Entries)
    return consumeError(Entries.takeError());
  assert(!Entries->empty());
  // Asking for one file never loses an entry that compiles it.
  const DatabaseEntry &Last = Entries->back();
  bool IsFolder = StringRef(Last.File).take_back() == "/";
  if (Input.contains(Last.File) && !Input.contains("\\u") && !IsFolder)
    assert(!cantFail(parseCompileDatabase(Input, "build/compile_commands.json",
                                          {Last.File}))
                .empty());
}

static void checkRules(StringRef Input) {
  StringRef Name = "values.h";
  assert(Input.contains(Name) || withoutPrerequisite(Input, Name) == Input);
  // Whatever comes first, only the file of that very name goes.
  std::string Others = " my-values.h values.hpp",
              Rules = (Input + "\na.o:" + Others + " /tmp/values.h\n").str();
  assert(StringRef(withoutPrerequisite(Rules, Name))
             .take_back(Others.size() + 1) == Others + "\n");
  (void)withTarget(Input, Input);
}

static void checkCacheEntry(StringRef Input) {
  (void)decodeCacheEntry(Input);
  (void)decodeMarkers({{}, 0, Input});
}

static void checkMarkers(StringRef Input) {
  Markers Found = readMarkers(Input.str());
  for (const Remark &Refused : Found.Refusals)
    assert(!Refused.Text.empty());
  if (findKeysToCount(Found).Needed.empty())
    (void)writeValues(Found);

  std::string Content = encodeMarkers(Found);
  std::string Bytes = encodeCacheEntry({Found.Included, Input.size(), Content});
  std::optional<CacheEntry> Entry = decodeCacheEntry(Bytes);
  assert(Entry && Entry->Stamps == Input.size());
  std::optional<Markers> Again = decodeMarkers(*Entry);
  assert(Again && Again->hasSameNames(Found));
  assert(Again->Included == Found.Included);
}

static void checkInput(StringRef Input) {
  static constexpr void (*Checks[])(StringRef) = {
      checkShellCommand, checkCommandLine, checkCompileDatabase,
      checkRules,        checkCacheEntry,  checkMarkers};
  // So the seeds start with the digits 0 to 5.
  if (!Input.empty())
    Checks[Input.bytes_begin()[0] % std::size(Checks)](Input.drop_front());
}

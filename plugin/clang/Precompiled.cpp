// Each source file's records are in a buffer of the source manager, which that
// file seems to include. Clang stores a buffer as one block, and relocates its
// include location for us. A comment declaration marks the buffer.
//
// A record is a kind, an algorithm, an offset into the file, and a text.

#include "Precompiled.h"
#include "Diagnostics.h"
#include "clang/AST/ASTContext.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/MapVector.h"

using namespace clang;

namespace consthash {
namespace {

constexpr llvm::StringLiteral Tag = "<consthash names>";

enum class Kind : uint8_t {
  UnusedName,
  UsedName,
  /// A named module has an object of its own, which answers for its names. An
  /// importer treats them as it does a header's.
  NameUsedByModuleObject,
  FirstOfAllowedPair,
  SecondOfAllowedPair,
  SealedNames
};

struct RecordHead {
  Kind What;
  Algorithm Algo;
  llvm::support::ulittle32_t Offset, TextSize;
};

void appendRecord(std::string &Records, Kind What, StringRef Text,
                  Algorithm Algo = {}, unsigned Offset = 0) {
  RecordHead Head{What, Algo, {}, {}};
  Head.Offset = Offset;
  Head.TextSize = Text.size();
  Records.append(reinterpret_cast<const char *>(&Head), sizeof Head);
  Records += Text;
}

} // namespace

void exportNames(const UnitNames &Names, ASTContext &Context) {
  SourceManager &Sources = Context.getSourceManager();
  Kind Used = Context.getLangOpts().getCompilingModule() ==
                      LangOptions::CMK_ModuleInterface
                  ? Kind::NameUsedByModuleObject
                  : Kind::UsedName;

  llvm::MapVector<FileID, std::string> Records;
  for (auto [N, Use] : llvm::zip(Names.Table.names(), Names.Uses)) {
    if (!Use.Local)
      continue;
    auto [File, Offset] =
        Sources.getDecomposedLoc(Sources.getFileLoc(Use.Place));
    appendRecord(Records[File], Use.Used ? Used : Kind::UnusedName, N.Text,
                 N.Algo, Offset);
  }

  FileID Main = Sources.getMainFileID();
  for (const auto &[First, Second] : Names.AllowedPairs) {
    appendRecord(Records[Main], Kind::FirstOfAllowedPair, First);
    appendRecord(Records[Main], Kind::SecondOfAllowedPair, Second);
  }
  for (const SealedName &N : llvm::make_second_range(Names.Sealed))
    appendRecord(Records[Main], Kind::SealedNames, printSealedNames(N));
  // Even a file whose names were all seen elsewhere first must be searched.
  for (FileID File : Names.FilesToSearch)
    if (Sources.isLocalFileID(File))
      Records[File];

  TranslationUnitDecl *Unit = Context.getTranslationUnitDecl();
  for (const auto &[File, Bytes] : Records) {
    FileID Buffer = Sources.createFileID(
        llvm::MemoryBuffer::getMemBufferCopy(Bytes, Tag), SrcMgr::C_User, 0, 0,
        Sources.getLocForStartOfFile(File));
    Unit->addDecl(PragmaCommentDecl::Create(
        Context, Unit, Sources.getLocForStartOfFile(Buffer), PCK_User, Tag));
  }
}

void importNames(const Decl &D, const CompilerInstance &Compiler,
                 UnitNames &Names) {
  const auto *Comment = dyn_cast<PragmaCommentDecl>(&D);
  if (!Comment || Comment->getArg() != Tag)
    return;
  const SourceManager &Sources = Compiler.getSourceManager();
  FileID Buffer = Sources.getFileID(Comment->getLocation());
  SourceLocation File = Sources.getIncludeLoc(Buffer);
  Names.FilesToSearch.insert(Sources.getFileID(File));
  bool MakingModuleObject =
      Compiler.getFrontendOpts().DashX.getFormat() == InputKind::Precompiled;

  StringRef Records = Sources.getBufferData(Buffer), Text;
  while (Records.size() >= sizeof(RecordHead)) {
    RecordHead Head;
    std::memcpy(&Head, Records.data(), sizeof Head);
    StringRef Previous =
        std::exchange(Text, Records.substr(sizeof Head, Head.TextSize));
    Records = Records.substr(sizeof Head + Text.size());

    switch (Head.What) {
    case Kind::UnusedName:
    case Kind::UsedName:
    case Kind::NameUsedByModuleObject:
      Names.add(Name(Head.Algo, Text),
                {File.getLocWithOffset(static_cast<int>(Head.Offset)),
                 Head.What == Kind::UsedName ||
                     (Head.What != Kind::UnusedName && MakingModuleObject),
                 /*Local=*/false});
      break;
    case Kind::FirstOfAllowedPair:
      break;
    case Kind::SecondOfAllowedPair:
      Names.allow(Previous, Text);
      break;
    case Kind::SealedNames:
      readSealedNames(Text, Names);
      break;
    }
  }
}

void warnIfPrecompiledWithoutPlugin(Preprocessor &PP) {
  const SourceManager &Sources = PP.getSourceManager();
  const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo("CONSTHASH"));
  if (Macro && Sources.isLoadedSourceLocation(Macro->getDefinitionLoc()))
    reportWarning(
        PP.getDiagnostics(),
        Sources.getLocForStartOfFile(Sources.getMainFileID()),
        "<consthash/consthash.h> was precompiled without the consthash "
        "plugin, so names here are not checked for collisions; precompile it "
        "with "
        "-fplugin too");
}

} // namespace consthash

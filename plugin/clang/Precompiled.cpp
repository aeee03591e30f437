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
  /// Used by a named module's own object, and so far by no importer.
  NameInModuleSource,
  FirstOfAllowedPair,
  SecondOfAllowedPair,
  SealedNames,
  IdleFile
};

struct RecordHead {
  Kind What;
  uint8_t Algo;
  llvm::support::ulittle32_t Offset, TextSize;
};

void appendRecord(std::string &Records, Kind What, StringRef Text,
                  uint8_t Algo = 0, unsigned Offset = 0) {
  RecordHead Head{What, Algo, {}, {}};
  Head.Offset = Offset;
  Head.TextSize = Text.size();
  Records.append(reinterpret_cast<const char *>(&Head), sizeof Head);
  Records += Text;
}

} // namespace

void exportNames(const UnitNames &Names, ASTContext &Context) {
  SourceManager &Sources = Context.getSourceManager();
  llvm::MapVector<FileID, std::string> Records;
  for (auto [N, Use] : llvm::zip(Names.Table.names(), Names.Uses)) {
    if (!Use.Local)
      continue;
    auto [File, Offset] =
        Sources.getDecomposedLoc(Sources.getFileLoc(Use.Place));
    Kind What = Use.Used             ? Kind::UsedName
                : Use.InModuleSource ? Kind::NameInModuleSource
                                     : Kind::UnusedName;
    appendRecord(Records[File], What, N.Text, N.Algo->index(), Offset);
  }

  FileID Main = Sources.getMainFileID();
  for (const auto &[First, Second] : Names.AllowedPairs) {
    appendRecord(Records[Main], Kind::FirstOfAllowedPair, First);
    appendRecord(Records[Main], Kind::SecondOfAllowedPair, Second);
  }
  for (const SealedName &N : llvm::make_second_range(Names.Sealed))
    appendRecord(Records[Main], Kind::SealedNames, printSealedNames(N));
  for (FileID File : Names.IdleFiles)
    if (Sources.isLocalFileID(File))
      appendRecord(Records[File], Kind::IdleFile, "");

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
    case Kind::NameInModuleSource: {
      UnitNames::Use Use;
      Use.Place = File.getLocWithOffset(static_cast<int>(Head.Offset));
      Use.Local = false;
      Use.Used = Head.What == Kind::UsedName ||
                 (Head.What == Kind::NameInModuleSource && MakingModuleObject);
      Names.add(Name(allAlgorithms()[Head.Algo], Text), Use);
      break;
    }
    case Kind::IdleFile:
      Names.IdleFiles.insert(Sources.getFileID(File));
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

bool warnIfPrecompiledWithoutPlugin(Preprocessor &PP) {
  const SourceManager &Sources = PP.getSourceManager();
  const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo("CONSTHASH"));
  if (!Macro || !Sources.isLoadedSourceLocation(Macro->getDefinitionLoc()))
    return false;
  reportWarning(
      PP.getDiagnostics(),
      Sources.getLocForStartOfFile(Sources.getMainFileID()),
      "<consthash/consthash.h> was precompiled without the consthash "
      "plugin, so names here are not checked for collisions; precompile it "
      "with "
      "-fplugin too");
  return true;
}

} // namespace consthash

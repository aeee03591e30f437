// A comment is the tag and then one record a line, in one of three forms:
//
//   name ALGORITHM USE OFFSET TEXT   OFFSET counts from the comment's location
//   allow TEXT TEXT
//   sealed NAMES

#include "Precompiled.h"
#include "Diagnostics.h"
#include "clang/AST/ASTContext.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace consthash {

static constexpr llvm::StringLiteral Tag = "consthash names\n";

// The USE field. A named module has an object of its own, which answers for its
// names, so an importer treats them as it does a header's.
constexpr char Unused = '-', Used = '+', UsedByModuleObject = 'm';

/// A comment cannot hold a NUL, nor a field a space or a newline.
static std::string encode(StringRef Text) {
  bool IsPlain = Text.find_first_of(StringRef("\0 \n", 3)) == StringRef::npos;
  return IsPlain ? "=" + Text.str() : "#" + llvm::toHex(Text);
}

static StringRef decode(StringRef Field, std::string &Storage) {
  if (Field.consume_front("="))
    return Field;
  return Storage = llvm::fromHex(Field.drop_front());
}

void exportNames(const UnitNames &Names, ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  bool HasObject = Context.getLangOpts().getCompilingModule() ==
                   LangOptions::CMK_ModuleInterface;
  char UsedMark = HasObject ? UsedByModuleObject : Used;

  // One comment for each file, so that Clang relocates the places for us.
  llvm::MapVector<FileID, std::string> Records;
  for (auto [N, Use] : llvm::zip(Names.Table.names(), Names.Uses)) {
    if (!Use.Local)
      continue;
    auto [File, Offset] =
        Sources.getDecomposedLoc(Sources.getFileLoc(Use.Place));
    Records[File] += ("name " + algorithmName(N.Algo) + " " +
                      Twine(Use.Used ? UsedMark : Unused) + " " +
                      Twine(Offset) + " " + encode(N.Text) + "\n")
                         .str();
  }

  FileID Main = Sources.getMainFileID();
  for (const auto &[First, Second] : Names.AllowedPairs)
    Records[Main] += "allow " + encode(First) + " " + encode(Second) + "\n";
  for (const SealedName &N : llvm::make_second_range(Names.Sealed))
    Records[Main] += "sealed " + printSealedNames(N) + "\n";

  TranslationUnitDecl *Unit = Context.getTranslationUnitDecl();
  for (const auto &[File, Text] : Records) {
    auto *Comment = PragmaCommentDecl::Create(
        Context, Unit, Sources.getLocForStartOfFile(File), PCK_User,
        (Tag + Text).str());
    Unit->addDecl(Comment);
  }
}

void importNames(const Decl &D, const CompilerInstance &Compiler,
                 UnitNames &Names) {
  const auto *Comment = dyn_cast<PragmaCommentDecl>(&D);
  StringRef Text = Comment ? Comment->getArg() : "";
  if (!Text.consume_front(Tag))
    return;
  bool MakingModuleObject =
      Compiler.getFrontendOpts().DashX.getFormat() == InputKind::Precompiled;

  std::string FirstStorage, SecondStorage;
  for (StringRef Record : llvm::split(Text, '\n')) {
    auto NextField = [&Record] {
      StringRef Field;
      std::tie(Field, Record) = Record.split(' ');
      return Field;
    };
    StringRef Kind = NextField();
    if (Kind == "name") {
      Algorithm Algo = *parseAlgorithm(NextField());
      char Use = NextField().front();
      int Offset = 0;
      NextField().getAsInteger(10, Offset);
      Names.add(
          Name(Algo, decode(Record, FirstStorage)),
          {Comment->getLocation().getLocWithOffset(Offset),
           Use == Used || (Use == UsedByModuleObject && MakingModuleObject),
           /*Local=*/false});
    } else if (Kind == "allow") {
      StringRef First = decode(NextField(), FirstStorage);
      Names.allow(First, decode(Record, SecondStorage));
    } else if (Kind == "sealed") {
      readSealedNames(Record, Names);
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

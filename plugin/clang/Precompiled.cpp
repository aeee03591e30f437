#include "Precompiled.h"
#include "Diagnostics.h"
#include "clang/AST/ASTContext.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/ADT/MapVector.h"

using namespace clang;

namespace consthash {
namespace {

// The number goes up with any change to the bytes or to the table of
// algorithms.
constexpr llvm::StringLiteral TagPrefix = "<consthash ",
                              ValuesTag = "<consthash values 2>",
                              NamesTag = "<consthash names 2>",
                              IdleTag = "<consthash idle 2>";

enum UsageFlags : uint8_t { Used = 1, InModuleSource = 2 };

struct Writer {
  template <class Number> void put(Number Value) {
    Bytes.append(reinterpret_cast<const char *>(&Value), sizeof Value);
  }
  void putText(StringRef Text) {
    put<uint32_t>(Text.size());
    Bytes += Text;
  }

  std::string Bytes;
};

struct Reader {
  template <class Number> Number take() {
    assert(Bytes.size() >= sizeof(Number));
    Number Value;
    std::memcpy(&Value, Bytes.data(), sizeof Value);
    Bytes = Bytes.drop_front(sizeof Value);
    return Value;
  }
  StringRef takeText() {
    auto Size = take<uint32_t>();
    return std::exchange(Bytes, Bytes.drop_front(Size)).take_front(Size);
  }

  StringRef Bytes;
};

} // namespace

/// Field by field, since Clang compresses a buffer: it then copies the values
/// and digests as they are, and the rest shrinks to nothing.
static std::string writeValues(const UnitNames &Names) {
  std::vector<UsageTable::Entry> Rows;
  llvm::copy_if(Names.Usage.entries(), std::back_inserter(Rows),
                [](const UsageTable::Entry &Row) { return Row.FoundHere; });
  Writer Out;
  Out.put<uint32_t>(Rows.size());
  for (const UsageTable::Entry &Row : Rows) {
    assert(Row.SitesInDoubt == 0 && "users cannot settle our doubts");
    Out.put<uint8_t>(Row.Symbol.ValueSpace->index());
    Out.put<uint8_t>(Row.Used * Used | Row.InModuleSource * InModuleSource);
  }
  for (const UsageTable::Entry &Row : Rows) {
    Out.put(Row.Symbol.Digest);
    if (Row.Symbol.ValueSpace->Bits == 32)
      Out.put<uint32_t>(Row.Symbol.Value);
    else
      Out.put(Row.Symbol.Value);
  }
  for (const auto &[First, Second] : Names.allowedPairs()) {
    Out.putText(First);
    Out.putText(Second);
  }
  return std::move(Out.Bytes);
}

static void readValues(Reader In, bool MakingModuleObject, UnitNames &Names) {
  auto Count = In.take<uint32_t>();
  Names.Usage.reserve(Count);
  Reader Kinds = In;
  In.Bytes = In.Bytes.drop_front(size_t(2) * Count);
  ArrayRef<const Space *> Spaces = allSpaces();
  while (Count-- != 0) {
    UsageTable::Entry Row = {{Spaces[Kinds.take<uint8_t>()], 0, 0}};
    auto Flags = Kinds.take<uint8_t>();
    Row.Used = Flags & Used || (Flags & InModuleSource && MakingModuleObject);
    Row.Symbol.Digest = In.take<uint64_t>();
    Row.Symbol.Value = Row.Symbol.ValueSpace->Bits == 32 ? In.take<uint32_t>()
                                                         : In.take<uint64_t>();
    Names.addWithoutText(Row);
  }
  while (!In.Bytes.empty()) {
    StringRef First = In.takeText();
    Names.allow(First, In.takeText());
  }
}

static llvm::MapVector<FileID, Writer>
writeNames(const UnitNames &Names, const SourceManager &Sources) {
  llvm::MapVector<FileID, Writer> Files;
  for (const PlacedName &N : Names.recorded()) {
    SourceLocation Place = Sources.getFileLoc(N.Place);
    // An instance of a precompiled template, say.
    if (!Sources.isLocalSourceLocation(Place))
      Place = Sources.getLocForStartOfFile(Sources.getMainFileID());
    auto [File, Offset] = Sources.getDecomposedLoc(Place);
    Writer &Out = Files[File];
    Out.put<uint8_t>(N.Algo->index());
    Out.put<uint32_t>(Offset);
    Out.put(N.Value);
    Out.putText(N.Text);
  }
  return Files;
}

static std::vector<PlacedName> readNames(SourceLocation InBuffer,
                                         const SourceManager &Sources) {
  FileID Buffer = Sources.getFileID(InBuffer);
  SourceLocation File = Sources.getIncludeLoc(Buffer);
  std::vector<PlacedName> Names;
  for (Reader In = {Sources.getBufferData(Buffer)}; !In.Bytes.empty();) {
    const Algorithm &Algo = algorithmAt(In.take<uint8_t>());
    SourceLocation Place = File.getLocWithOffset(In.take<int32_t>());
    auto Value = In.take<uint64_t>();
    Names.push_back({{Algo, In.takeText(), Value}, Place});
  }
  return Names;
}

void exportNames(const UnitNames &Names, const FileSet &IdleFiles,
                 ASTContext &Context) {
  if (Names.Usage.entries().empty() && Names.allowedPairs().empty())
    return;
  SourceManager &Sources = Context.getSourceManager();
  TranslationUnitDecl *Unit = Context.getTranslationUnitDecl();
  auto AddTag = [&](StringRef Tag, FileID File) {
    assert(Sources.isLocalFileID(File) && "Clang could not write the place");
    Unit->addDecl(PragmaCommentDecl::Create(
        Context, Unit, Sources.getLocForStartOfFile(File), PCK_User, Tag));
  };
  auto AddBuffer = [&](StringRef Tag, FileID Includer, StringRef Bytes) {
    AddTag(Tag,
           Sources.createFileID(
               llvm::MemoryBuffer::getMemBufferCopy(Bytes, Tag), SrcMgr::C_User,
               0, 0, Sources.getLocForStartOfFile(Includer)));
  };

  for (const auto &[File, Out] : writeNames(Names, Sources))
    AddBuffer(NamesTag, File, Out.Bytes);
  // To find any place, Clang 14 first loads the last eight things that have
  // one.
  SourceLocation Start = Sources.getLocForStartOfFile(Sources.getMainFileID());
  for (unsigned Padding = 0; Padding != 8; ++Padding)
    Sources.createExpansionLoc(Start, Start, Start, 1);
  AddBuffer(ValuesTag, Sources.getMainFileID(), writeValues(Names));
  for (FileID File : IdleFiles)
    if (Sources.isLocalFileID(File))
      AddTag(IdleTag, File);
}

void importNames(const Decl &D, const CompilerInstance &Compiler,
                 UnitNames &Names, FileSet &IdleFiles) {
  const auto *Comment = dyn_cast<PragmaCommentDecl>(&D);
  if (!Comment || Comment->getArg().find(TagPrefix) != 0)
    return;
  const SourceManager &Sources = Compiler.getSourceManager();
  SourceLocation Where = Comment->getLocation();
  if (Comment->getArg() == ValuesTag)
    readValues({Sources.getBufferData(Sources.getFileID(Where))},
               Compiler.getFrontendOpts().DashX.getFormat() ==
                   InputKind::Precompiled,
               Names);
  else if (Comment->getArg() == NamesTag)
    Names.addLazily([Where, &Sources] { return readNames(Where, Sources); });
  else if (Comment->getArg() == IdleTag)
    IdleFiles.insert(Sources.getFileID(Where));
  else
    reportError(Compiler.getDiagnostics(), {},
                "a precompiled header or module was made with another release "
                "of the consthash plugin; build it again");
}

} // namespace consthash

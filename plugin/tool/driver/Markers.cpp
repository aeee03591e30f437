#include "tool/driver/Markers.h"
#include "Compat.h"
#include "names/LiteralReader.h"
#include "tool/driver/Words.h"
#include "clang/Basic/Diagnostic.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/TargetOptions.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/StringSaver.h"

using namespace clang;

namespace consthash {

static constexpr llvm::StringLiteral KeyPrefix = "CONSTHASH_DETAIL_AT_";

/// GCC and Clang escape a file's name in a line marker. tcc does not, so a
/// backslash that starts no escape stays.
static std::string unescapeFileName(StringRef Text) {
  std::string Path;
  while (!Text.empty()) {
    size_t Letter = Text.size() < 2 || Text[0] != '\\'
                        ? StringRef::npos
                        : StringRef("\\\"nt").find(Text[1]);
    uint8_t Byte = 0;
    if (Letter != StringRef::npos) {
      Path += "\\\"\n\t"[Letter];
      Text = Text.drop_front(2);
    } else if (Text[0] == '\\' && !Text.substr(1, 3).getAsInteger(8, Byte)) {
      Path += static_cast<char>(Byte);
      Text = Text.substr(4);
    } else {
      Path += Text.front();
      Text = Text.drop_front();
    }
  }
  return Path;
}

namespace {

/// Keeps the first error of the literal parser. Warnings are the compiler's.
struct FirstError : DiagnosticConsumer {
  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Level >= DiagnosticsEngine::Error && Text.empty())
      Info.FormatDiagnostic(Text);
  }
  SmallString<128> Text;
};

/// What Clang needs in order to lex some code. One dialect reads all, since a
/// preprocessor leaves nothing that dialects would split differently.
struct LexingContext {
  explicit LexingContext(StringRef Code) : File("preprocessed", Code) {
    Language.CPlusPlus = Language.CPlusPlus11 = Language.CPlusPlus14 = true;
    Options->Triple = "x86_64-unknown-linux";
    Diags.setClient(&Problem, /*ShouldOwnClient=*/false);
    Target = compat::createTarget(Diags, Options);
  }

  FirstError Problem;
  SourceManagerForFile File;
  SourceManager &Sources = File.get();
  DiagnosticsEngine &Diags = Sources.getDiagnostics();
  LangOptions Language;
  std::shared_ptr<clang::TargetOptions> Options =
      std::make_shared<clang::TargetOptions>();
  IntrusiveRefCntPtr<TargetInfo> Target;
};

class MarkerReader {
public:
  /// \p Quote is the reader whose string literal held \p Text, if any.
  MarkerReader(std::string Text, StringRef Folder, Markers &Found,
               const MarkerReader *Quote = nullptr)
      : Code(std::move(Text) + "\n*/"), Folder(Folder), Found(Found),
        File(Quote ? Quote->File : ""), IsQuoted(Quote) {
    restartAt(Code.data());
  }

  void readAll();

private:
  StringRef spelling() const {
    return {Lex->getBufferLocation() - Tok.getLength(), Tok.getLength()};
  }
  void restartAt(const char *Position);
  void lex();
  void advance();
  bool readDirective();
  void readMarker(StringRef Word);
  void readQuotedMarkers();
  std::optional<StringRef> readName(unsigned Line);

  const std::string Code;
  StringRef Folder;
  Markers &Found;
  StringRef File;
  bool IsQuoted;
  LexingContext Context{Code};
  LiteralReader Literals{Context.Sources, Context.Language, *Context.Target,
                         Context.Diags};
  llvm::StringSaver Saver{Found.Storage};
  llvm::StringMap<StringRef> PathOfSpelling;
  llvm::DenseSet<StringRef> Entered;
  std::optional<Lexer> Lex;
  Token Tok;
};

} // namespace

void MarkerReader::restartAt(const char *Position) {
  SourceManager &Sources = Context.Sources;
  Lex.emplace(Sources.getLocForStartOfFile(Sources.getMainFileID()),
              Context.Language, Code.data(), Position,
              Code.data() + Code.size());
  Lex->SetCommentRetentionState(true);
}

/// No comment is left in the code, but tcc can print a division right before a
/// star. The constructor's "*/" makes sure that we get to see it.
void MarkerReader::lex() {
  for (Lex->LexFromRawLexer(Tok); Tok.is(tok::comment);
       Lex->LexFromRawLexer(Tok))
    restartAt(spelling().data() + 1);
}

/// GCC puts line markers even in the middle of one expansion.
void MarkerReader::advance() {
  lex();
  while (Tok.is(tok::hash) && Tok.isAtStartOfLine() && readDirective())
    do
      lex();
    while (!Tok.isAtStartOfLine() && Tok.isNot(tok::eof));
}

/// Returns whether the rest of the line is to be skipped.
bool MarkerReader::readDirective() {
  StringRef Line = StringRef(Code)
                       .substr(Lex->getBufferLocation() - Code.data())
                       .split('\n')
                       .first.ltrim();
  // -g3 prints these, and among them are the markers' own definitions.
  if (Line.consume_front("define ") || Line.consume_front("undef "))
    return true;
  Line.consume_front("line ");
  if (Line.empty() || !llvm::isDigit(Line.front()))
    return false;

  auto [Spelling, Flags] = Line.split('"').second.rsplit('"');
  auto [Known, IsNew] = PathOfSpelling.try_emplace(Spelling);
  if (IsNew) {
    // <built-in> and the like are no files.
    bool IsFile = !Spelling.empty() && Spelling.front() != '<';
    std::string Path = unescapeFileName(Spelling);
    Known->second = Saver.save(IsFile ? resolvePath(Folder, Path) : Path);
  }
  File = Known->second;
  if (Flags.consume_front(" 1") && !File.empty() && File.front() != '<' &&
      Entered.insert(File).second)
    Found.Included.push_back(File);
  return true;
}

std::optional<StringRef> MarkerReader::readName(unsigned Line) {
  SmallVector<Token, 4> Tokens;
  bool HoldsMarker = false;
  for (advance(); Tok.isNot(tok::eof) && spelling() != "CONSTHASH_DETAIL_END";
       advance()) {
    Tokens.push_back(Tok);
    HoldsMarker |= spelling().contains(KeyPrefix);
  }

  Context.Problem.Text.clear();
  std::optional<StringRef> Text = Literals.read(Tokens, {});
  if (Text && !HoldsMarker)
    return Saver.save(*Text);
  if (!IsQuoted)
    Found.Refusals.push_back(
        {{File, Line},
         Text ? "a name to hash cannot hold another hash, stringified"
              : Context.Problem.Text.str().str()});
  return std::nullopt;
}

void MarkerReader::readMarker(StringRef Word) {
  if (StringRef Key = Word; Key.consume_front(KeyPrefix)) {
    // The algorithm, the include depth, the line and perhaps a count.
    SmallVector<StringRef, 4> Parts;
    Key.split(Parts, '_');
    const Algorithm *Algo = findAlgorithm(Parts[0]);
    unsigned Line = 0;
    if (!Algo || Parts.size() < 3 || Parts[2].getAsInteger(10, Line))
      return;
    StringRef Start = File;
    if (std::optional<StringRef> Text = readName(Line))
      Found.Sites.push_back(
          {{{*Algo, *Text}, Start, Line}, Saver.save(Word), IsQuoted});
  } else if (Word == "CONSTHASH_DETAIL_ALLOW" && !IsQuoted) {
    unsigned Line = 0;
    advance();
    (void)spelling().getAsInteger(10, Line);
    std::optional<StringRef> First = readName(Line), Second = readName(Line);
    if (First && Second)
      Found.Allowed.push_back({*First, *Second});
  } else if (Word == "CONSTHASH_DETAIL_EMITS_MEASURED_TEXT") {
    Found.EmitsMeasuredText = true;
  } else if (Word == "CONSTHASH_DETAIL_CLOCK") {
    for (StringRef *Part : {&Found.Date, &Found.Time}) {
      advance();
      *Part = Saver.save(spelling().trim('"'));
    }
  }
}

void MarkerReader::readQuotedMarkers() {
  if (std::optional<StringRef> Text = Literals.read(Tok, {}))
    MarkerReader(Text->str(), Folder, Found, this).readAll();
}

void MarkerReader::readAll() {
  for (advance(); Tok.isNot(tok::eof); advance()) {
    if (Tok.is(tok::raw_identifier) && spelling().front() == 'C')
      readMarker(spelling());
    else if (Tok.is(tok::numeric_constant))
      Found.Numbers = llvm::hash_combine(Found.Numbers, spelling());
    else if (Tok.is(tok::string_literal) && spelling().front() == '"' &&
             spelling().contains(KeyPrefix))
      readQuotedMarkers();
  }
}

llvm::Error Markers::refusalErrors() const {
  llvm::Error All = llvm::Error::success();
  for (const Refusal &Refused : Refusals)
    All = joinErrors(std::move(All),
                     errorAt(Refused.Where, escapeText(Refused.Reason)));
  return All;
}

Markers readMarkers(std::string Code, StringRef Folder) {
  Markers Found;
  MarkerReader(std::move(Code), Folder, Found).readAll();
  return Found;
}

} // namespace consthash

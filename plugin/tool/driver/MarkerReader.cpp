// Lexes preprocessed code for readMarkers.

#include "Compat.h"
#include "names/LiteralReader.h"
#include "tool/driver/DriverOptions.h"
#include "tool/driver/Markers.h"
#include "tool/driver/Versions.h"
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

static constexpr llvm::StringLiteral Prefix = "CONSTHASH_DETAIL_",
                                     KeyPrefix = "CONSTHASH_DETAIL_AT_";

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
  MarkerReader(std::string Text, Markers &Found,
               const MarkerReader *Quote = nullptr)
      : Code(std::move(Text) + "\n*/"), Found(Found),
        File(Quote ? Quote->File : ""), IsQuoted(Quote) {
    restartAt(Code.data());
  }

  void readAll();

private:
  StringRef spelling() const {
    return {Lex->getBufferLocation() - Tok.getLength(), Tok.getLength()};
  }
  StringRef restOfLine() const {
    StringRef Rest =
        StringRef(Code).substr(Lex->getBufferLocation() - Code.data());
    return Rest.split('\n').first.ltrim();
  }
  void restartAt(const char *Position);
  void lex();
  void advance();
  Place place() const;
  bool readDirective();
  void readLineMarker(StringRef Line);
  void readPragma(StringRef Line);
  void readImport();
  void readTrait();
  bool hasUnclearEscape(StringRef Literal) const;
  void readMarker(StringRef Word);
  void readQuotedMarkers();
  std::optional<StringRef> readName(unsigned Line);

  const std::string Code;
  Markers &Found;
  StringRef File;
  bool IsQuoted;
  /// What the last line marker said, and where it is in Code.
  bool IsSystemFile = false;
  unsigned MarkedLine = 0;
  const char *LineMarker = Code.data();
  /// Of the last name that was read.
  bool HadU8Literal = false;
  /// The depth of `#pragma GCC push_options`.
  int SavedOptions = 0;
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
  StringRef Line = restOfLine();
  // -g3 prints these, and among them are the markers' own definitions.
  if (Line.consume_front("define ") || Line.consume_front("undef "))
    return true;
  if (StringRef Pragma = Line; Pragma.consume_front("pragma GCC "))
    readPragma(Pragma.trim());
  Line.consume_front("line ");
  if (Line.empty() || !llvm::isDigit(Line.front()))
    return false;
  readLineMarker(Line);
  return true;
}

/// \p Line is a number, a quoted file, and flags.
void MarkerReader::readLineMarker(StringRef Line) {
  LineMarker = Line.data();
  (void)Line.consumeInteger(10, MarkedLine);
  auto [Spelling, Flags] = Line.split('"').second.rsplit('"');
  auto [Known, IsNew] = PathOfSpelling.try_emplace(Spelling);
  if (IsNew)
    Known->second = Saver.save(resolvePath("", unescapeFileName(Spelling)));
  File = Known->second;
  IsSystemFile = Flags.contains('3');
  // <built-in> and the like are no files.
  if (Flags.consume_front(" 1") && !File.empty() && File.front() != '<' &&
      Entered.insert(File).second)
    Found.Included.push_back(File);
}

Place MarkerReader::place() const {
  StringRef Since(LineMarker, Lex->getBufferLocation() - LineMarker);
  return {File, static_cast<uint32_t>(MarkedLine + Since.count('\n') - 1)};
}

void MarkerReader::readPragma(StringRef Line) {
  StringRef Kind = Line.take_until([](char C) { return C == ' ' || C == '('; });
  SavedOptions += (Kind == "push_options") - (Kind == "pop_options");
  if (Kind == "pch_preprocess")
    Found.Precompiled = Saver.save(Line.split('"').second.rsplit('"').first);
  else if ((Kind == "target" || Kind == "optimize") &&
           !(IsSystemFile && SavedOptions > 0))
    Found.OptionPragmas.push_back({place(), Line.str()});
}

/// Clang prints a header's path with no quotes, like the name of a module.
void MarkerReader::readImport() {
  StringRef Rest = restOfLine(), Bare = Rest.split(';').first.rtrim();
  if (Rest.consume_front("\""))
    Found.HeaderUnits.push_back(
        {place(), unescapeFileName(Rest.rsplit('"').first)});
  else if (Bare.find_first_of("(=") == StringRef::npos &&
           (Bare.contains('/') || roleOfInput(Bare, "") == Role::Header))
    Found.HeaderUnits.push_back({place(), Bare.str()});
}

void MarkerReader::readTrait() {
  // In the order of the enumeration.
  static constexpr StringRef Names[] = {"",
                                        "launchable",
                                        "is_gcc",
                                        "is_clang",
                                        "compares_text",
                                        "has_constexpr",
                                        "emits_measured_text",
                                        "has_braced_escapes",
                                        "ignores_option_pragmas",
                                        "takes_link_check"};
  advance();
  Found.Traits |= 1U << (llvm::find(Names, spelling()) - Names);
}

/// Whoever lacks these escapes takes them for plain letters, with a warning.
bool MarkerReader::hasUnclearEscape(StringRef Literal) const {
  if (Literal.split('"').first.contains('R'))
    return false;
  for (size_t At = 0; (At = Literal.find('\\', At)) != StringRef::npos; At += 2)
    if (Literal.substr(At + 1, 2) == "N{" || Literal.substr(At + 1, 2) == "o{")
      return !Found.has(Trait::HasBracedEscapes) || !compat::ReadsNamedEscapes;
  return false;
}

std::optional<StringRef> MarkerReader::readName(unsigned Line) {
  SmallVector<Token, 4> Tokens;
  bool HoldsMarker = false;
  HadU8Literal = false;
  for (advance(); Tok.isNot(tok::eof) && spelling() != "CONSTHASH_DETAIL_END";
       advance()) {
    Tokens.push_back(Tok);
    HadU8Literal |= spelling().take_front(2) == "u8";
    HoldsMarker |= spelling().contains(KeyPrefix);
    Found.Tokens = llvm::hash_combine(Found.Tokens, spelling());
    if (hasUnclearEscape(spelling()))
      Found.UnclearEscapes.push_back({{File, Line}, spelling().str()});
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
      Found.Sites.push_back({{{*Algo, *Text}, Start, Line},
                             Saver.save(Word),
                             IsQuoted,
                             HadU8Literal});
  } else if (Word == "CONSTHASH_DETAIL_ALLOW" && !IsQuoted) {
    unsigned Line = 0;
    advance();
    (void)spelling().getAsInteger(10, Line);
    std::optional<StringRef> First = readName(Line), Second = readName(Line);
    if (First && Second)
      Found.Allowed.push_back({*First, *Second});
  } else if (Word == "CONSTHASH_DETAIL_TRAIT") {
    readTrait();
  } else if (Word == "CONSTHASH_DETAIL_CLOCK") {
    Found.Traits |= 1U << int(Trait::IsMarked);
    for (StringRef *Part : {&Found.Date, &Found.Time}) {
      advance();
      *Part = Saver.save(spelling().trim('"'));
    }
  }
}

void MarkerReader::readQuotedMarkers() {
  if (std::optional<StringRef> Text = Literals.read(Tok, {}))
    MarkerReader(Text->str(), Found, this).readAll();
}

void MarkerReader::readAll() {
  StringRef Previous;
  for (advance(); Tok.isNot(tok::eof); advance()) {
    StringRef Word = spelling();
    if (Tok.is(tok::string_literal) && Word.front() == '"' &&
        Word.contains(KeyPrefix))
      readQuotedMarkers();
    else if (Word.take_front(Prefix.size()) == Prefix)
      readMarker(Word);
    else
      Found.Tokens = llvm::hash_combine(Found.Tokens, Word);
    if (Word == "import" && (Tok.isAtStartOfLine() || Previous == "export"))
      readImport();
    Previous = Word;
  }
}

Markers readMarkers(std::string Code) {
  Markers Found;
  MarkerReader(std::move(Code), Found).readAll();
  return Found;
}

} // namespace consthash

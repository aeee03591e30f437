#include "names/LiteralReader.h"
#include "clang/Basic/Diagnostic.h"
#include "clang/Lex/LiteralSupport.h"

using namespace clang;

namespace consthash {

/// Nearly every name is one ASCII literal with no escapes, which is its own
/// bytes and needs no parser.
static std::optional<StringRef> verbatimText(const Token &Tok) {
  if (Tok.isNot(tok::string_literal) || Tok.needsCleaning() ||
      Tok.hasUDSuffix() || !Tok.getLiteralData() ||
      *Tok.getLiteralData() != '"')
    return std::nullopt;
  StringRef Text(Tok.getLiteralData() + 1, Tok.getLength() - 2);
  bool IsVerbatim = true;
  for (unsigned char Byte : Text)
    IsVerbatim &= Byte != '\\' && Byte < 0x80;
  return IsVerbatim ? std::optional(Text) : std::nullopt;
}

std::nullopt_t LiteralReader::refuse(SourceLocation Call, StringRef Reason) {
  Diags.Report(Call, Diags.getCustomDiagID(DiagnosticsEngine::Error, "%0"))
      << Reason;
  return std::nullopt;
}

std::optional<StringRef> LiteralReader::read(ArrayRef<Token> Tokens,
                                             SourceLocation Call) {
  if (Tokens.size() == 1)
    if (std::optional<StringRef> Text = verbatimText(Tokens.front()))
      return Text;

  if (Tokens.empty())
    return refuse(Call, "a name to hash is missing: write a string literal");
  for (const Token &Tok : Tokens) {
    if (Tok.is(tok::comma))
      return refuse(Call, "a name to hash must be one string literal, not "
                          "several arguments");
    if (!tok::isStringLiteral(Tok.getKind()) || Tok.hasUDSuffix())
      return refuse(Call, "a name to hash must be a string literal; for other "
                          "text, call consthash_str or one of its kin");
    if (!Tok.isOneOf(tok::string_literal, tok::utf8_string_literal))
      return refuse(Call, "a name to hash cannot be a wide string literal, "
                          "because names are UTF-8 bytes");
  }

  StringLiteralParser Parser(Tokens, Sources, Language, Target, &Diags);
  if (Parser.hadError)
    return std::nullopt;
  if (Parser.Pascal)
    return refuse(Call, "a name to hash cannot be a Pascal string");
  Bytes = Parser.GetString();
  return Bytes.str();
}

} // namespace consthash

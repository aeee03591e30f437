#include "names/FunctionName.h"
#include "names/Name.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace consthash {

static bool isIdentifier(StringRef Text) {
  return !Text.empty() && !isDigit(Text.front()) && all_of(Text, [](char C) {
    return isAlnum(C) || C == '_' || C == '$' || !isASCII(C);
  });
}

Expected<FunctionName> FunctionName::parse(StringRef Written) {
  FunctionName Parsed = {Written, {}, {}};
  StringRef Rest = Written;
  Rest.consume_front("::");
  Rest.split(Parsed.Scopes, "::");
  Parsed.Last = Parsed.Scopes.pop_back_val();
  if (Parsed.Last.consume_front("operator\"\""))
    Parsed.Last = Parsed.Last.ltrim(' ');

  if (all_of(Parsed.Scopes, isIdentifier) &&
      (isIdentifier(Parsed.Last) || Parsed.Last == "operator()"))
    return Parsed;
  return createStringError(
      inconvertibleErrorCode(),
      "cannot adopt " + quoteText(Written) +
          ": write one qualified name with no parameters or template "
          "arguments, such as engine::hash, engine::Key::Key or _hs");
}

} // namespace consthash

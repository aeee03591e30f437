#include "tool/io/Json.h"

using namespace llvm;

namespace consthash {

/// LLVM's parser recurses without a limit, and would overflow the stack.
static bool isNestedTooDeeply(StringRef Json) {
  bool InString = false;
  int Depth = 0;
  for (size_t I = 0; I < Json.size(); ++I) {
    char C = Json[I];
    if (C == '"')
      InString = !InString;
    else if (InString)
      I += C == '\\';
    else if ((C == '[' || C == '{') && ++Depth > 64)
      return true;
    else if (C == ']' || C == '}')
      --Depth;
  }
  return false;
}

Expected<json::Value> parseJson(StringRef Text) {
  if (isNestedTooDeeply(Text))
    return createStringError(inconvertibleErrorCode(), "nested too deeply");
  return json::parse(Text);
}

} // namespace consthash

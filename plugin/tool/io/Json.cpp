#include "tool/io/Json.h"

using namespace llvm;

namespace consthash {

/// The position of the quote that ends the string at \p Start, or the end.
static size_t endOfString(StringRef Json, size_t Start) {
  for (size_t End = Start; (End = Json.find('"', End + 1)) != StringRef::npos;)
    if ((End - Json.find_last_not_of('\\', End)) % 2 == 1)
      return End;
  return Json.size();
}

/// Calls \p Visit with the position of each bracket and brace, and the number
/// of those around it. Returns how many are left open.
static int walkBrackets(StringRef Json, function_ref<void(size_t, int)> Visit) {
  int Depth = 0;
  for (size_t I = 0; I < Json.size(); ++I)
    if (Json[I] == '"')
      I = endOfString(Json, I);
    else if (Json[I] == '[' || Json[I] == '{')
      Visit(I, Depth++);
    else if (Json[I] == ']' || Json[I] == '}')
      Visit(I, --Depth);
  return Depth;
}

Expected<json::Value> parseJson(StringRef Text) {
  // LLVM's parser recurses without a limit, and would overflow the stack.
  int Deepest = 0;
  walkBrackets(Text,
               [&](size_t, int Depth) { Deepest = std::max(Deepest, Depth); });
  if (Deepest >= 64)
    return createStringError(inconvertibleErrorCode(), "nested too deeply");
  return json::parse(Text);
}

std::optional<std::vector<StringRef>> splitJsonArray(StringRef Text) {
  std::vector<StringRef> Objects;
  size_t Start = 0;
  int Open = walkBrackets(Text, [&](size_t At, int Depth) {
    if (Depth == 1 && Text[At] == '{')
      Start = At;
    else if (Depth == 1 && Text[At] == '}')
      Objects.push_back(Text.slice(Start, At + 1));
  });
  if (Open != 0 || Objects.empty() || Text.ltrim().front() != '[')
    return std::nullopt;
  return Objects;
}

} // namespace consthash

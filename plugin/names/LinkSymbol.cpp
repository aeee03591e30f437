#include "names/LinkSymbol.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace consthash {

SmallString<64> LinkSymbol::symbolName() const {
  return {SymbolPrefix, ValueSpace->Name, "_",
          HexValue(ValueSpace->Bits, Value).str()};
}

SmallString<64> LinkSymbol::groupName() const {
  return {GroupPrefix, HexValue(64, Digest).str().drop_front(2)};
}

std::optional<LinkSymbol> LinkSymbol::parse(StringRef Symbol, StringRef Group) {
  if (!Symbol.consume_front(SymbolPrefix) || !Group.consume_front(GroupPrefix))
    return std::nullopt;
  auto [SpaceName, Digits] = Symbol.split("_0x");
  LinkSymbol Parsed = {findSpace(SpaceName), 0, 0};
  if (!Parsed.ValueSpace || Digits.getAsInteger(16, Parsed.Value) ||
      Group.getAsInteger(16, Parsed.Digest))
    return std::nullopt;
  return Parsed;
}

std::string foundMark(StringRef Function) {
  return "consthash_found_" + toHex(Function, /*LowerCase=*/true);
}

} // namespace consthash

#include "UnitNames.h"
#include "Diagnostics.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace consthash {

void UnitNames::record(const Name &N, SourceLocation Place) {
  bool InSource = !Language.IsHeaderFile &&
                  Sources.isWrittenInMainFile(Sources.getExpansionLoc(Place));
  UsageTable::Entry New = {{&N.space(), N.Value, N.digest()}};
  New.InModuleSource = InSource && isModuleInterface(Language);
  // The names of a header or module may serve other files only.
  New.Used = InSource && !New.InModuleSource;
  New.SitesInDoubt = New.Used ? 0 : 1;
  New.FoundHere = true;
  if (addWithoutText(New))
    Recorded.push_back({{*N.Algo, N.Text.copy(Texts), N.Value}, Place});
}

bool UnitNames::addWithoutText(const UsageTable::Entry &New) {
  auto [Merged, IsNew] = Usage.add(New);
  if (Merged.Symbol.Digest == New.Symbol.Digest)
    return IsNew;
  Rivals.push_back(Merged.Symbol);
  Rivals.push_back(New.Symbol);
  return true;
}

void UnitNames::allow(StringRef First, StringRef Second) {
  AllowedPairs.emplace(First, Second);
}

void UnitNames::finish(DiagnosticsEngine &Diags) {
  if (Rivals.empty() && AllowedPairs.empty())
    return;
  std::vector<SourceLocation> Places;
  auto Insert = [&](ArrayRef<PlacedName> Names) {
    for (const PlacedName &N : Names)
      if (WithText.insert(N).second)
        Places.push_back(N.Place);
  };
  // Reading may load more.
  for (size_t I = 0; I != Unread.size(); ++I)
    Insert(NameReader(Unread[I])());
  Insert(Recorded);
  for (const auto &[First, Second] : AllowedPairs)
    WithText.allow(First, Second);

  for (auto [Later, Earlier] : WithText.collisions()) {
    reportError(Diags, Places[Later],
                describeCollision(WithText[Later], WithText[Earlier]));
    reportNote(Diags, Places[Earlier], describeEarlierUse(WithText[Earlier]));
  }
  reportTextlessCollisions(Diags);
}

/// Names from preprocessed input have lost their text for good.
void UnitNames::reportTextlessCollisions(DiagnosticsEngine &Diags) const {
  std::set<uint64_t> Explained, Reported;
  for (const Name &N : WithText.names()) {
    Explained.insert(N.digest());
    Explained.insert(WithText.linkSymbol(N).Digest);
  }
  for (const LinkSymbol &Rival : Rivals)
    if (Explained.count(Rival.Digest) == 0 &&
        Reported.insert(Rival.Value).second)
      reportError(Diags, Sources.getLocForStartOfFile(Sources.getMainFileID()),
                  "hash collision: two names both hash to " +
                      HexValue(Rival.ValueSpace->Bits, Rival.Value).str() +
                      "; for their text, compile without preprocessing first");
}

LinkSymbol UnitNames::withAllowedPairs(const LinkSymbol &Own) const {
  std::optional<NameTable::Index> First =
      WithText.find(*Own.ValueSpace, Own.Value);
  return First ? WithText.linkSymbol(WithText[*First]) : Own;
}

} // namespace consthash

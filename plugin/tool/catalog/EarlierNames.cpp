#include "tool/catalog/EarlierNames.h"
#include "tool/catalog/Database.h"
#include "tool/io/InputFile.h"

using namespace llvm;

namespace consthash {

Error EarlierNames::load(StringRef Path) {
  if (Error Failure = loadDatabase(Path, Table))
    return Failure;
  Files.resize(Table.names().size(), inputName(Path));
  Others = Table.namesakes();
  return Error::success();
}

std::optional<NameTable::Index>
EarlierNames::findOwner(const Name &New, const NameTable &Today) const {
  std::optional<NameTable::Index> First = Table.find(New.space(), New.Value);
  if (!First || Table.contains(New))
    return std::nullopt;
  if (!Today.isAllowed(New, Table[*First]))
    return First;
  for (NameTable::Index Other : Others.lookup(*First))
    if (!Today.isAllowed(New, Table[Other]))
      return Other;
  return std::nullopt;
}

bool EarlierNames::reportTakenValues(const Catalog &Today) const {
  bool HasFindings = false;
  for (auto [New, Where] : zip(Today.Table.names(), Today.places())) {
    std::optional<NameTable::Index> Owner = findOwner(New, Today.Table);
    // With one that is still in use, it is an ordinary collision.
    if (!Owner || Today.Table.contains(Table[*Owner]))
      continue;
    reportError(Where, describeCollision(New, Table[*Owner]));
    reportNote({Files[*Owner]},
               quoteText(Table[*Owner].Text) + " is in this earlier database");
    HasFindings = true;
  }
  return HasFindings;
}

NameTable EarlierNames::mergedWith(const NameTable &Today) const {
  NameTable Merged;
  for (const Name &New : Today.names())
    if (!findOwner(New, Today))
      Merged.insert(New);
  for (const Name &Old : Table.names())
    Merged.insert(Old);
  return Merged;
}

} // namespace consthash

#include "tool/catalog/NameSources.h"
#include "tool/catalog/AssetFolder.h"
#include "tool/io/InputFile.h"

using namespace llvm;

namespace consthash {

Error NameSources::addList(StringRef Path) {
  Expected<TextFile> List = TextFile::read(Path);
  if (!List)
    return List.takeError();
  Lists.push_back(std::move(*List));
  return parseNameList(Lists.back(), inputName(Path),
                       [&](StringRef Text, const Place &Where) {
                         Names.push_back({Text, Where});
                       });
}

Error NameSources::addAssets(StringRef Folder) {
  return listAssets(Folder, AssetPaths,
                    [&](StringRef Text, const Place &Where) {
                      Names.push_back({Text, Where});
                    });
}

} // namespace consthash

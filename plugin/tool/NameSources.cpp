#include "tool/NameSources.h"
#include "tool/AssetFolder.h"
#include "tool/InputFile.h"

using namespace llvm;

namespace consthash {

Error NameSources::read(const Arguments &Args) {
  StringRef Spelling = Args.value(AlgorithmOption, algorithmName(Algo));
  std::optional<Algorithm> Chosen = parseAlgorithm(Spelling);
  if (!Chosen)
    return errorAt({}, "unknown algorithm " + quoteText(Spelling) + "; use " +
                           AlgorithmOption.Help);
  Algo = *Chosen;

  auto Add = [&](StringRef Text, const Place &Where) {
    Names.push_back({Text, Where});
  };
  for (StringRef Path : Args.values(NamesOption)) {
    Expected<TextFile> List = TextFile::read(Path);
    if (!List)
      return List.takeError();
    Lists.push_back(std::move(*List));
    if (Error Failure = parseNameList(Lists.back(), inputName(Path), Add))
      return Failure;
  }
  for (StringRef Folder : Args.values(AssetsOption))
    if (Error Failure = listAssets(Folder, AssetPaths, Add))
      return Failure;
  return Error::success();
}

} // namespace consthash

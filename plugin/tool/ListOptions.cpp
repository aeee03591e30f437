#include "tool/ListOptions.h"

using namespace llvm;

namespace consthash {

static std::string listAlgorithms() {
  std::string List;
  for (const Algorithm &Algo : allAlgorithms()) {
    if (!List.empty())
      List += &Algo == &allAlgorithms().back() ? " or " : ", ";
    List += Algo.Name;
    if (&Algo == &DefaultAlgorithm)
      List += " (default)";
  }
  return List;
}

Option algorithmOption() {
  static const std::string Help = listAlgorithms();
  return {"-a", "ALGORITHM", Help.c_str(), false};
}

Error readListedNames(const Arguments &Args, NameSources &Listed) {
  StringRef Spelling = Args.value(algorithmOption(), DefaultAlgorithm.Name);
  Listed.Algo = findAlgorithm(Spelling);
  if (!Listed.Algo)
    return errorAt({}, "unknown algorithm " + quoteText(Spelling) + "; use " +
                           algorithmOption().Help);
  for (StringRef Path : Args.values(NamesOption))
    if (Error Failure = Listed.addList(Path))
      return Failure;
  for (StringRef Folder : Args.values(AssetsOption))
    if (Error Failure = Listed.addAssets(Folder))
      return Failure;
  return Error::success();
}

} // namespace consthash

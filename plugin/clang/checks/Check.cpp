#include "checks/Check.h"
#include "Diagnostics.h"
#include "llvm/ADT/StringExtras.h"

LLVM_INSTANTIATE_REGISTRY(consthash::CheckRegistry)

using namespace clang;

namespace consthash {

bool CheckContext::isSilenced(SourceLocation Where) const {
  const SourceManager &Sources = AST.getSourceManager();
  auto LineHasMarker = [&](SourceLocation InFile) {
    auto [File, Offset] = Sources.getDecomposedLoc(InFile);
    StringRef Line =
        Sources.getBufferData(File).substr(Offset).split('\n').first;
    StringRef List = Line.split("NOLINT(").second.split(')').first;
    return llvm::any_of(llvm::split(List, ','), [&](StringRef Listed) {
      return Listed.trim() == CheckName;
    });
  };
  // In a macro, either its use or its definition may say so.
  return LineHasMarker(Sources.getFileLoc(Where)) ||
         LineHasMarker(Sources.getSpellingLoc(Where));
}

bool CheckContext::warn(SourceLocation Where, const Twine &Message,
                        const FixItHint &Fix) {
  // A macro argument that is expanded twice was still written once.
  return Warned.insert(AST.getSourceManager().getTopMacroCallerLoc(Where))
             .second &&
         !isSilenced(Where) &&
         reportWarning(AST.getDiagnostics(), Where,
                       Message + " [" + CheckName + "]", Fix);
}

std::string CheckContext::macroFor(const Algorithm &Algo) const {
  StringRef Prefix =
      PP.isMacroDefined("CONSTHASH_NO_SHORT_NAMES") ? "CONST" : "";
  return (Prefix + Algo.Macro).str();
}

} // namespace consthash

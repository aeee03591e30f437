#include "checks/Check.h"
#include "Diagnostics.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace consthash {

static const Algorithm *withFunctionPrefix(StringRef Prefix) {
  for (const Algorithm &Algo : allAlgorithms())
    if (Algo.FunctionPrefix == Prefix)
      return &Algo;
  return nullptr;
}

std::optional<RuntimeCall> RuntimeCall::match(const Expr &E) {
  const auto *Call = dyn_cast<CallExpr>(&E);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  if (!Callee || !Callee->getIdentifier())
    return std::nullopt;

  StringRef Spelling = Callee->getName();
  const DeclContext *Scope = Callee->getDeclContext()->getRedeclContext();
  if (Scope->isTranslationUnit()) {
    auto [Prefix, Suffix] = Spelling.rsplit('_');
    const Algorithm *Algo = withFunctionPrefix(Prefix);
    if (Algo && Suffix == "str" && Call->getNumArgs() == 1)
      return RuntimeCall{Call, Algo, Form::String};
    if (Algo && Suffix == "bytes" && Call->getNumArgs() == 2)
      return RuntimeCall{Call, Algo, Form::Bytes};
    if (Algo && Suffix == "append")
      return RuntimeCall{Call, Algo, Form::Append};
  } else if (const auto *Namespace = dyn_cast<NamespaceDecl>(Scope);
             Namespace && Namespace->getName() == "consthash" &&
             Namespace->getParent()->getRedeclContext()->isTranslationUnit() &&
             Call->getNumArgs() == 1) {
    // consthash::hash64 goes with consthash64_str, and so on.
    if (const Algorithm *Algo = withFunctionPrefix(("const" + Spelling).str()))
      return RuntimeCall{Call, Algo, Form::String};
  }
  return std::nullopt;
}

std::string RuntimeCall::describe() const {
  return "'" + Call->getDirectCallee()->getQualifiedNameAsString() + "'";
}

bool Check::isSilenced(SourceLocation Where) const {
  const SourceManager &Sources = Context.getSourceManager();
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

bool Check::warn(SourceLocation Where, const Twine &Message,
                 const FixItHint &Fix) {
  // A macro argument that is expanded twice was still written once.
  return Warned.insert(Context.getSourceManager().getTopMacroCallerLoc(Where))
             .second &&
         !isSilenced(Where) &&
         reportWarning(Context.getDiagnostics(), Where,
                       Message + " [" + CheckName + "]", Fix);
}

std::string Check::macroFor(const Algorithm &Algo) const {
  StringRef Prefix =
      PP.isMacroDefined("CONSTHASH_NO_SHORT_NAMES") ? "CONST" : "";
  return (Prefix + Algo.Macro).str();
}

} // namespace consthash

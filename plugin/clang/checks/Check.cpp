#include "checks/Check.h"
#include "Diagnostics.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace consthash {

/// Takes "64" and "_path", or "_shift5", from the front of \p Spelling.
static Algorithm consumeAlgorithm(StringRef &Spelling) {
  if (Spelling.consume_front("_shift5"))
    return Algorithm::Shift5;
  bool Wide = Spelling.consume_front("64");
  if (Spelling.consume_front("_path"))
    return Wide ? Algorithm::Path64 : Algorithm::Path32;
  return Wide ? Algorithm::Fnv64 : Algorithm::Fnv32;
}

std::optional<RuntimeCall> RuntimeCall::match(const Expr &E) {
  const auto *Call = dyn_cast<CallExpr>(&E);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  if (!Callee || !Callee->getIdentifier())
    return std::nullopt;

  StringRef Spelling = Callee->getName();
  const DeclContext *Scope = Callee->getDeclContext()->getRedeclContext();
  if (Spelling.consume_front("consthash") && Scope->isTranslationUnit()) {
    Algorithm Algo = consumeAlgorithm(Spelling);
    if (Spelling == "_str" && Call->getNumArgs() == 1)
      return RuntimeCall{Call, Algo, Form::String};
    if (Spelling == "_bytes" && Call->getNumArgs() == 2)
      return RuntimeCall{Call, Algo, Form::Bytes};
    if (Spelling == "_append")
      return RuntimeCall{Call, Algo, Form::Append};
  } else if (const auto *Namespace = dyn_cast<NamespaceDecl>(Scope)) {
    if (!Spelling.consume_front("hash") || Call->getNumArgs() != 1 ||
        Namespace->getName() != "consthash" ||
        !Namespace->getParent()->getRedeclContext()->isTranslationUnit())
      return std::nullopt;
    Algorithm Algo = consumeAlgorithm(Spelling);
    if (Spelling.empty())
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

std::string Check::macroFor(Algorithm Algo) const {
  StringRef Prefix =
      PP.isMacroDefined("CONSTHASH_NO_SHORT_NAMES") ? "CONST" : "";
  return (Prefix + macroName(Algo)).str();
}

} // namespace consthash

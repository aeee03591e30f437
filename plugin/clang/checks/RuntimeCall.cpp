#include "checks/RuntimeCall.h"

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

} // namespace consthash

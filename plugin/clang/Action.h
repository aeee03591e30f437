// The plugin's part in a compilation that builds an AST.

#ifndef CONSTHASH_CLANG_ACTION_H
#define CONSTHASH_CLANG_ACTION_H

#include "Options.h"
#include "clang/Frontend/FrontendAction.h"

namespace consthash {

class Action : public clang::PluginASTAction {
public:
  bool ParseArgs(const clang::CompilerInstance &Compiler,
                 const std::vector<std::string> &Arguments) override;

  /// Before, since code generation and the writer of precompiled files both
  /// need our results.
  ActionType getActionType() override { return AddBeforeMainAction; }

  std::unique_ptr<clang::ASTConsumer>
  CreateASTConsumer(clang::CompilerInstance &Compiler,
                    llvm::StringRef File) override;

private:
  Options Enabled;
};

} // namespace consthash

#endif

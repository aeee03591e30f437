#include "ModuleHook.h"
#include "Compat.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace consthash {
namespace {

struct ChangeOnce : PassInfoMixin<ChangeOnce> {
  static bool isRequired() { return true; }

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) const {
    apply(M);
    return PreservedAnalyses::none();
  }

  void apply(Module &M) const {
    if (*Pending)
      std::exchange(*Pending, nullptr)(M);
  }

  std::shared_ptr<std::function<void(Module &)>> Pending;
};

} // namespace

void changeGeneratedModule(clang::CodeGenOptions &Options,
                           std::function<void(Module &)> Change) {
  ChangeOnce Pass;
  Pass.Pending = std::make_shared<decltype(Change)>(std::move(Change));
  if (!Options.DisableLLVMPasses)
    return compat::extendPipeline(Options, [Pass](PassBuilder &Builder) {
      Builder.registerPipelineStartEPCallback(
          [Pass](ModulePassManager &Passes, OptimizationLevel) {
            Passes.addPass(ChangeOnce(Pass));
          });
    });

  // For -save-temps and OpenMP offloading, Clang writes the module as it is,
  // and optimises it in a later run that knows no names. There is no pipeline
  // to join, but writing the module is a pass, and we are told before it runs.
  compat::extendPipeline(Options, [Pass](PassBuilder &Builder) {
    Builder.getPassInstrumentationCallbacks()
        ->registerBeforeNonSkippedPassCallback([Pass](StringRef, Any Code) {
          if (const auto *M = any_cast<const Module *>(&Code))
            Pass.apply(const_cast<Module &>(**M));
        });
  });
}

} // namespace consthash

#include "ModuleHook.h"
#include "Compat.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace consthash {
namespace {

struct CallbackPass : PassInfoMixin<CallbackPass> {
  static bool isRequired() { return true; }

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) const {
    Callback(M);
    return PreservedAnalyses::none();
  }

  std::function<void(Module &)> Callback;
};

} // namespace

static void joinPipeline(PassBuilder &Builder,
                         const std::shared_ptr<ModuleHook> &Hook) {
  auto Adding = [](std::function<void(Module &)> Callback) {
    return [Pass = CallbackPass{{}, std::move(Callback)}](
               ModulePassManager &Passes, auto...) {
      Passes.addPass(CallbackPass(Pass));
    };
  };
  Builder.registerPipelineStartEPCallback(
      Adding([Hook](Module &M) { Hook->beforeOptimising(M); }));
  Builder.registerOptimizerLastEPCallback(
      Adding([Hook](Module &M) { Hook->afterOptimising(M); }));
}

/// For -save-temps and OpenMP offloading, Clang writes the module as it is, and
/// optimises it in a later run that knows no names. There is no pipeline to
/// join, but writing the module is a pass, and we are told before it runs.
static void precedeWriter(PassBuilder &Builder,
                          const std::shared_ptr<ModuleHook> &Hook) {
  Builder.getPassInstrumentationCallbacks()
      ->registerBeforeNonSkippedPassCallback([Hook](StringRef, Any Code) {
        if (const auto *M = any_cast<const Module *>(&Code)) {
          Hook->beforeOptimising(**M);
          Hook->afterOptimising(const_cast<Module &>(**M));
        }
      });
}

void addModuleHook(clang::CodeGenOptions &Options,
                   const std::shared_ptr<ModuleHook> &Hook) {
  auto *Register = Options.DisableLLVMPasses ? precedeWriter : joinPipeline;
  compat::extendPipeline(
      Options, [=](PassBuilder &Builder) { Register(Builder, Hook); });
}

} // namespace consthash

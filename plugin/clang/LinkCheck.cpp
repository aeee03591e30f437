#include "LinkCheck.h"
#include "Compat.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace consthash {
namespace {

// Every linker script places .rodata.*, and AddressSanitizer pads no global
// whose section has __llvm in its name. The group's name follows, because
// `mold -r` would merge sections of one name from different groups.
constexpr StringLiteral SectionPrefix = ".rodata.__llvm.";

struct AddSymbols : PassInfoMixin<AddSymbols> {
  static bool isRequired() { return true; }

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    auto *Empty = ArrayType::get(Type::getInt8Ty(M.getContext()), 0);
    Constant *Nothing = ConstantAggregateZero::get(Empty);
    std::vector<GlobalValue *> Symbols;
    SmallString<64> Section, Symbol;

    // Taken, since a pipeline for fat LTO objects runs us twice.
    for (const SealedName &N : std::exchange(*Names, {})) {
      Section.assign({SectionPrefix, N.groupName()});
      Comdat *Group = M.getOrInsertComdat(N.groupName());
      Symbol = N.symbolName();

      if (const GlobalVariable *Earlier = M.getNamedGlobal(Symbol)) {
        // Only names that lost their text in a separate -E get this far.
        if (Earlier->getComdat() != Group)
          M.getContext().emitError("hash collision: two names both hash to " +
                                   HexValue(N.ValueSpace->Bits, N.Value).str());
        continue;
      }
      auto *Global =
          new GlobalVariable(M, Empty, /*isConstant=*/true,
                             GlobalValue::ExternalLinkage, Nothing, Symbol);
      Global->setVisibility(GlobalValue::HiddenVisibility);
      Global->setSection(Section);
      Global->setAlignment(Align(1));
      Global->setComdat(Group);
      Symbols.push_back(Global);
    }
    if (WithMark && !M.getNamedGlobal(MarkSymbol)) {
      auto *Global =
          new GlobalVariable(M, Empty, /*isConstant=*/true,
                             GlobalValue::ExternalLinkage, Nothing, MarkSymbol);
      Global->setVisibility(GlobalValue::HiddenVisibility);
      Global->setSection((SectionPrefix + MarkSymbol).str());
      Global->setComdat(M.getOrInsertComdat(MarkSymbol));
      Symbols.push_back(Global);
    }
    // mold looks for duplicates only after it has collected unused sections.
    appendToUsed(M, Symbols);
    return PreservedAnalyses::none();
  }

  std::shared_ptr<std::vector<SealedName>> Names;
  bool WithMark;
};

} // namespace

bool canCheckAtLink(const clang::CompilerInstance &Compiler) {
  // These write ELF too, for loaders that are not ordinary linkers.
  const Triple &Target = Compiler.getTarget().getTriple();
  return Target.isOSBinFormatELF() && !Target.isAMDGPU() &&
         Target.getArch() != Triple::bpfel &&
         Target.getArch() != Triple::bpfeb && !Target.isNVPTX() &&
         !Target.isSPIR() && !Target.isSPIRV();
}

void addLinkCheck(clang::CompilerInstance &Compiler, const UnitNames &Names,
                  bool WithMark) {
  AddSymbols Pass;
  Pass.Names =
      std::make_shared<std::vector<SealedName>>(Names.seal(/*OnlyUsed=*/true));
  Pass.WithMark = WithMark;
  if (Pass.Names->empty() && !WithMark)
    return;
  // Last, so that the optimiser does not have to look at them.
  compat::extendPipeline(Compiler.getCodeGenOpts(), [Pass](PassBuilder &B) {
    B.registerOptimizerLastEPCallback(
        [Pass](ModulePassManager &Passes, auto...) {
          Passes.addPass(AddSymbols(Pass));
        });
  });
}

} // namespace consthash

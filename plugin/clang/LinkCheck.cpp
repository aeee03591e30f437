#include "LinkCheck.h"
#include "ModuleHook.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace consthash {
namespace {

/// The safety net under UsedNames.h: a name is used if its value is in the
/// code.
class GeneratedValues {
public:
  explicit GeneratedValues(UsageTable &Usage) : Usage(Usage) {}

  void markUsed(const Module &M) {
    for (const GlobalVariable &Global : M.globals())
      if (Global.hasInitializer())
        visit(*Global.getInitializer());
    for (const Function &F : M)
      for (const Instruction &I : instructions(F)) {
        for (const Value *Operand : I.operand_values())
          if (const auto *Fixed = dyn_cast<Constant>(Operand))
            visit(*Fixed);
        // Labels are no operands in later versions.
        if (const auto *Switch = dyn_cast<SwitchInst>(&I))
          for (const auto &Case : Switch->cases())
            visit(*Case.getCaseValue());
      }
  }

private:
  void visit(const Constant &C) {
    if (isa<GlobalValue>(C) || !Seen.insert(&C).second)
      return;
    if (const auto *Integer = dyn_cast<ConstantInt>(&C))
      return Usage.markUsed(Integer->getBitWidth(), Integer->getLimitedValue());
    if (const auto *Array = dyn_cast<ConstantDataSequential>(&C)) {
      unsigned Bits = Array->getElementByteSize() * 8;
      if (Bits >= 32 && Array->getElementType()->isIntegerTy())
        for (uint64_t I = 0; I != Array->getNumElements(); ++I)
          Usage.markUsed(Bits, Array->getElementAsInteger(I));
    }
    for (const Value *Operand : C.operand_values())
      if (const auto *Part = dyn_cast<Constant>(Operand))
        visit(*Part);
  }

  UsageTable &Usage;
  SmallPtrSet<const Constant *, 32> Seen;
};

class SymbolAdder : public ModuleHook {
public:
  SymbolAdder(Triple Target, UsageTable Usage, std::vector<std::string> Notes)
      : Target(std::move(Target)), Usage(std::move(Usage)),
        Notes(std::move(Notes)) {}

  void beforeOptimising(const Module &M) override {
    if (!Usage.allUsed())
      GeneratedValues(Usage).markUsed(M);
  }
  void afterOptimising(Module &M) override;

private:
  GlobalValue *addSymbol(Module &M, StringRef Symbol, StringRef Group) const;

  Triple Target;
  UsageTable Usage;
  std::vector<std::string> Notes;
};

} // namespace

/// AddressSanitizer pads no section with __llvm in its name.
static SmallString<64> sectionFor(const Triple &Target, StringRef Group) {
  if (Target.isOSBinFormatCOFF())
    return StringRef(".rdata$__llvm");
  // Linker scripts place .rodata.*, but on AVR that brings in start-up code to
  // copy it to RAM. `mold -r` would merge the sections of one name.
  return {Target.getArch() == Triple::avr ? ".progmem" : ".rodata", ".__llvm.",
          Group};
}

/// A symbol that takes no room, alone in a section of the group.
GlobalValue *SymbolAdder::addSymbol(Module &M, StringRef Symbol,
                                    StringRef Group) const {
  auto *Empty = ArrayType::get(Type::getInt8Ty(M.getContext()), 0);
  auto *Global = new GlobalVariable(M, Empty, /*isConstant=*/true,
                                    GlobalValue::ExternalLinkage,
                                    ConstantAggregateZero::get(Empty), Symbol);
  Global->setVisibility(GlobalValue::HiddenVisibility);
  Global->setAlignment(Align(1));
  Global->setComdat(M.getOrInsertComdat(Group));
  Global->setSection(sectionFor(Target, Group));
  // In COFF, a group has the name of a symbol in it, which objects may share.
  if (Target.isOSBinFormatCOFF())
    (Symbol == Group ? Global : addSymbol(M, Group, Group))
        ->setLinkage(GlobalValue::WeakODRLinkage);
  return Global;
}

void SymbolAdder::afterOptimising(Module &M) {
  // What is added is taken, so a second call adds nothing.
  UsageTable Taken = std::exchange(Usage, {});
  std::vector<GlobalValue *> Symbols;
  for (const UsageTable::Entry &Row : Taken.entries())
    if (Row.Used || Row.InModuleSource)
      Symbols.push_back(
          addSymbol(M, Row.Symbol.symbolName(), Row.Symbol.groupName()));
  // mold looks for duplicates only in sections that it keeps. Asking to keep
  // one stamps the program's header as GNU/Linux, which a firmware loader may
  // refuse; and mold does not link firmware.
  if (!Symbols.empty() && (Target.isOSLinux() || Target.isOSFreeBSD()))
    appendToUsed(M, Symbols);
  for (const std::string &Note : std::exchange(Notes, {}))
    addSymbol(M, Note, Note);
}

bool canCheckAtLink(const clang::CompilerInstance &Compiler) {
  const Triple &Target = Compiler.getTarget().getTriple();
  // MinGW's GNU linker would report one name in two objects as a collision.
  if (Target.isOSBinFormatWasm() ||
      (Target.isOSBinFormatCOFF() && Target.isWindowsMSVCEnvironment()))
    return true;
  // These write ELF too, for loaders that are not ordinary linkers.
  return Target.isOSBinFormatELF() && !Target.isAMDGPU() &&
         Target.getArch() != Triple::bpfel &&
         Target.getArch() != Triple::bpfeb && !Target.isNVPTX() &&
         !Target.isSPIR() && !Target.isSPIRV();
}

void addLinkCheck(clang::CompilerInstance &Compiler, UnitNames &Names,
                  std::vector<std::string> Notes) {
  if (Names.Usage.entries().empty() && Notes.empty())
    return;
  for (UsageTable::Entry &Row : Names.Usage.entries())
    Row.Symbol = Names.withAllowedPairs(Row.Symbol);
  addModuleHook(Compiler.getCodeGenOpts(),
                std::make_shared<SymbolAdder>(Compiler.getTarget().getTriple(),
                                              std::move(Names.Usage),
                                              std::move(Notes)));
}

} // namespace consthash

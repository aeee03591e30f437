#include "tool/launch/LinkCheck.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace consthash {

bool canCarryLinkCheck(const CompileCommand &Build, const Markers &Found) {
  // In LLVM's bitcode, a linker sees the symbols of assembly and not their
  // groups, so it would take every shared name for a collision.
  bool WritesBitcode = Found.has(Trait::IsClang) &&
                       (Build.hasWord("-flto") || Build.hasWord("-emit-llvm") ||
                        Build.hasWord("-fopenmp-targets"));
  return Found.has(Trait::TakesLinkCheck) && !WritesBitcode;
}

std::string writeLinkCheck(const NameTable &Names) {
  std::string Text;
  raw_string_ostream Out(Text);
  // The section is empty, and every linker script has a place for .text.*.
  // Under GCC's LTO the assembler sees many files as one, and then it is the
  // assembler that finds a symbol defined twice.
  Out << R"(#define CONSTHASH_DETAIL_LINK_CHECK(group, symbol) __asm__( \
    ".ifndef .L" group symbol "\n.set .L" group symbol ", 1\n" \
    ".pushsection .text.__llvm." group ",\"" CONSTHASH_DETAIL_SECTION_FLAGS \
    "\",%progbits," group ",comdat\n" \
    ".globl " symbol "\n.hidden " symbol "\n" symbol ":\n" \
    ".popsection\n.endif");
)";
  for (const Name &Each : Names.names()) {
    LinkSymbol Symbol = Names.linkSymbol(Each);
    Out << "CONSTHASH_DETAIL_LINK_CHECK(\"" << Symbol.groupName() << "\",\""
        << Symbol.symbolName() << "\")\n";
  }
  return Text;
}

} // namespace consthash

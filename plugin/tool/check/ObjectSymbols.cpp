// LLVM's ObjectFile and Archive classes would link its whole IR library into
// the command, and `launch` would pay for that library's start-up on every
// compile. So this uses only the layers below them.

#include "tool/check/ObjectSymbols.h"
#include "tool/driver/Words.h"
#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/Object/ELF.h"
#include "llvm/Object/IRSymtab.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace consthash {

static constexpr StringLiteral OurPrefix = "consthash_";

template <typename T> static std::optional<T> orNothing(Expected<T> Result) {
  if (Result)
    return std::move(*Result);
  consumeError(Result.takeError());
  return std::nullopt;
}

static void addSymbol(StringRef Symbol, StringRef Group, ObjectSymbols &Found) {
  if (std::optional<LinkSymbol> Parsed = LinkSymbol::parse(Symbol, Group))
    Found.Names.push_back(*Parsed);
  else if (Symbol == Group)
    Found.Marks.push_back(Symbol.str());
}

/// Returns whether the file was whole.
template <typename Layout>
static bool readElf(StringRef Bytes, ObjectSymbols &Found) {
  auto File = orNothing(object::ELFFile<Layout>::create(Bytes));
  if (!File || File->getHeader().e_type != ELF::ET_REL)
    return false;
  auto Sections = orNothing(File->sections());
  if (!Sections)
    return false;
  auto FindSection = [&](unsigned Type) {
    return find_if(*Sections, [&](auto &Next) { return Next.sh_type == Type; });
  };
  const auto *Table = FindSection(ELF::SHT_SYMTAB);
  if (Table == Sections->end())
    return false;
  auto Symbols = orNothing(File->symbols(Table));
  auto Strings = orNothing(File->getStringTableForSymtab(*Table));
  if (!Symbols || !Strings)
    return false;
  auto NameOf = [&](const typename Layout::Sym &Symbol) {
    return orNothing(Symbol.getName(*Strings)).value_or("");
  };
  auto WordsOf = [&](const typename Layout::Shdr &Section) {
    using Word = typename Layout::Word;
    return orNothing(File->template getSectionContentsAsArray<Word>(Section))
        .value_or(ArrayRef<Word>());
  };

  // A group is a word of flags and then its sections. A symbol gives its name.
  std::vector<uint32_t> GroupOf(Sections->size());
  for (const auto &Section : *Sections)
    if (Section.sh_type == ELF::SHT_GROUP && Section.sh_info < Symbols->size())
      for (auto Group = WordsOf(Section); Group.size() > 1;
           Group = Group.drop_back())
        if (Group.back() < GroupOf.size())
          GroupOf[Group.back()] = Section.sh_info;

  ArrayRef<typename Layout::Word> LargeIndices;
  if (const auto *Large = FindSection(ELF::SHT_SYMTAB_SHNDX);
      Large != Sections->end())
    LargeIndices = WordsOf(*Large);
  for (const auto &Symbol : *Symbols) {
    if (Symbol.getVisibility() != ELF::STV_HIDDEN || Symbol.isUndefined() ||
        NameOf(Symbol).take_front(OurPrefix.size()) != OurPrefix)
      continue;
    auto Index =
        orNothing(File->getSectionIndex(Symbol, *Symbols, LargeIndices));
    if (!Index || *Index >= GroupOf.size())
      return false;
    addSymbol(NameOf(Symbol), NameOf((*Symbols)[GroupOf[*Index]]), Found);
  }
  return true;
}

// LLVM's BitstreamCursor ends the process on some kinds of damage, so these two
// read the little that is needed of bitcode themselves.

/// The contents of a top-level block, or nothing. A block starts with a word
/// that has its kind in bits 2 to 9, and one that counts its other words.
static StringRef findBitcodeBlock(StringRef Bytes, unsigned Kind) {
  for (Bytes = Bytes.drop_front(4); Bytes.size() >= 8;) {
    uint64_t Start = support::endian::read64le(Bytes.data());
    StringRef Contents = Bytes.substr(8, 4 * (Start >> 32));
    if (uint8_t(Start >> 2) == Kind)
      return Contents;
    Bytes = Bytes.drop_front(8 + Contents.size());
  }
  return "";
}

/// The bytes in a block that holds only bytes, or nothing. It starts with 24
/// bits that say so. Their number follows in groups of five bits, each with a
/// sixth that is set if more follow. The bytes start at the next whole word.
static StringRef readBitcodeBlob(StringRef Bytes, unsigned Kind) {
  constexpr uint64_t HoldsBytes = 0x940312;
  StringRef Block = findBitcodeBlock(Bytes, Kind);
  uint64_t Bits =
      Block.size() < 8 ? 0 : support::endian::read64le(Block.data());
  if (Bits % (1 << 24) != HoldsBytes)
    return "";
  Bits >>= 24;
  size_t Size = 0;
  for (unsigned Group = 0; Group != 6; ++Group, Bits >>= 6) {
    Size |= (Bits & 31) << 5 * Group;
    if ((Bits & 32) == 0) {
      StringRef Rest = Block.drop_front(Group == 0 ? 4 : 8);
      return Rest.size() < Size ? "" : Rest.take_front(Size);
    }
  }
  return "";
}

/// Reads the table that bitcode keeps for linkers. irsymtab::Reader would trust
/// each offset in it.
static bool readBitcode(StringRef Bytes, ObjectSymbols &Found) {
  namespace storage = irsymtab::storage;
  StringRef Table = readBitcodeBlob(Bytes, bitc::SYMTAB_BLOCK_ID);
  StringRef Strings = readBitcodeBlob(Bytes, bitc::STRTAB_BLOCK_ID);
  if (Table.size() < sizeof(storage::Header) || Strings.empty())
    return false;
  const auto &Header = *reinterpret_cast<const storage::Header *>(Table.data());
  auto Fits = [&](auto Range) {
    return Range.Offset + Range.Size * sizeof(Range.get(Table)[0]) <=
           Table.size();
  };
  if (Header.Version != storage::Header::kCurrentVersion ||
      !Fits(Header.Symbols) || !Fits(Header.Comdats))
    return false;

  auto Text = [&](storage::Str S) { return Strings.substr(S.Offset, S.Size); };
  ArrayRef<storage::Comdat> Groups = Header.Comdats.get(Table);
  for (const storage::Symbol &Symbol : Header.Symbols.get(Table))
    if (Symbol.ComdatIndex < Groups.size() &&
        Text(Symbol.Name).take_front(OurPrefix.size()) == OurPrefix)
      addSymbol(Text(Symbol.Name), Text(Groups[Symbol.ComdatIndex].Name),
                Found);
  return true;
}

static bool readObject(StringRef Bytes, ObjectSymbols &Found) {
  if (Bytes.take_front(4) == "BC\xc0\xde")
    return readBitcode(Bytes, Found);
  if (Bytes.take_front(4) != ELF::ElfMagic)
    return false;
  auto [Class, Order] = object::getElfArchType(Bytes);
  if (Order == ELF::ELFDATA2LSB)
    return Class == ELF::ELFCLASS64 ? readElf<object::ELF64LE>(Bytes, Found)
                                    : readElf<object::ELF32LE>(Bytes, Found);
  return Class == ELF::ELFCLASS64 ? readElf<object::ELF64BE>(Bytes, Found)
                                  : readElf<object::ELF32BE>(Bytes, Found);
}

/// Each member has a header of 60 bytes, with its name in the first 16 and its
/// size at 48. "/" is the index of symbols, and "//" holds the long names. The
/// other members of a thin archive stay in their own files.
static void readArchive(StringRef Members, bool IsThin, StringRef Folder,
                        ObjectSymbols &Found) {
  StringRef LongNames;
  size_t Size = 0, Offset = 0;
  while (!Members.substr(48, 10).rtrim().getAsInteger(10, Size)) {
    StringRef Name = Members.take_front(16).rtrim();
    bool IsIndex = Name == "/" || Name == "/SYM64/";
    bool IsOutside = IsThin && !IsIndex && Name != "//";
    StringRef Bytes = Members.substr(60, IsOutside ? 0 : Size);
    Members = Members.substr(60 + alignTo(Bytes.size(), 2));

    if (IsIndex && !Bytes.contains(LinkSymbol::SymbolPrefix))
      return;
    if (Name == "//")
      LongNames = Bytes;
    else if (!IsOutside)
      // A member starts at any even address, and its tables must be aligned.
      readObject(MemoryBuffer::getMemBufferCopy(Bytes)->getBuffer(), Found);
    else if (!Name.substr(1).getAsInteger(10, Offset))
      if (auto File = MemoryBuffer::getFile(
              resolvePath(Folder, LongNames.substr(Offset).split("/\n").first)))
        readObject((*File)->getBuffer(), Found);
  }
}

ObjectSymbols readObjectSymbols(StringRef Path) {
  ObjectSymbols Found;
  auto File = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                    /*RequiresNullTerminator=*/false);
  StringRef Bytes = File ? (*File)->getBuffer() : "";
  bool IsThin = Bytes.consume_front("!<thin>\n");
  if (IsThin || Bytes.consume_front("!<arch>\n"))
    readArchive(Bytes, IsThin, sys::path::parent_path(Path), Found);
  else if (!readObject(Bytes, Found))
    Found.Marks.clear();
  return Found;
}

} // namespace consthash

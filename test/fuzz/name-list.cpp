// REQUIRES: libfuzzer
// RUN: %fuzz %t %s tool/catalog/NameList.cpp \
// RUN:   tool/io/{InputFile,Json,Report,TextFile}.cpp

#include "Inputs/Fuzz.h"
#include "tool/catalog/NameList.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

using namespace consthash;
using namespace llvm;

static std::optional<std::vector<std::string>> namesIn(StringRef Bytes) {
  std::vector<std::string> Names;
  auto Add = [&](StringRef Text, const Place &) { Names.emplace_back(Text); };
  auto List = TextFile::decode({Bytes.begin(), Bytes.end()}, "list");
  if (errorToBool(List ? parseNameList(*List, "list", Add) : List.takeError()))
    return std::nullopt;
  return Names;
}

static void checkInput(StringRef Input) {
  auto Names = namesIn(Input);
  if (!Names)
    return;
  for (StringRef Text : *Names)
    assert(!Text.empty() && Text.trim() == Text &&
           Text.find_first_of({"\r\n\0", 3}) == StringRef::npos);

  // The same names come back from a clean list, and from PowerShell's. One more
  // in front keeps names such as "[" and "]" from being taken for JSON.
  Names->insert(Names->begin(), "first");
  assert(namesIn(join(*Names, "\n")) == Names);
  SmallVector<UTF16> Units;
  assert(convertUTF8ToUTF16String("\ufeff" + join(*Names, "\r\n"), Units));
  assert(namesIn({reinterpret_cast<char *>(Units.data()), 2 * Units.size()}) ==
         Names);
}

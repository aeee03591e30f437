#include "tool/driver/ClangOptions.h"
#include "tool/driver/Versions.h"
#include <array>
#include <vector>

using namespace llvm;

namespace consthash {
namespace {

#define OPTTABLE_STR_TABLE_CODE
#include CONSTHASH_CLANG_OPTIONS
#undef OPTTABLE_STR_TABLE_CODE

/// The names are those of Clang's table.
enum class Form : uint8_t {
  Group,
  Input,
  Unknown,
  Values,
  RemainingArgs,
  RemainingArgsJoined,
  Flag,
  Joined,
  CommaJoined,
  Separate,
  MultiArg,
  JoinedOrSeparate,
  JoinedAndSeparate,
};

/// An option's position in ClangRows.
enum RowIndex : int16_t {
  Row_INVALID = -1,
#define OPTION(PREFIXES, NAME, ID, ...) Row_##ID,
#include CONSTHASH_CLANG_OPTIONS
#undef OPTION
};

struct Row {
  bool takesJoinedValue() const {
    return Takes == Form::Joined || Takes == Form::CommaJoined ||
           Takes == Form::JoinedOrSeparate || Takes == Form::JoinedAndSeparate;
  }

  unsigned separateValues(bool HasJoinedValue) const {
    if (Takes == Form::MultiArg)
      return ValueCount;
    return Takes == Form::Separate || Takes == Form::JoinedAndSeparate ||
           (Takes == Form::JoinedOrSeparate && !HasJoinedValue);
  }

  std::string_view Spelling;
  Form Takes;
  RowIndex AliasOf = Row_INVALID;
  uint8_t ValueCount = 0;
  bool IsAction = false;
};

const Row ClangRows[] = {
#define OPTION(PREFIXES, NAME, ID, KIND, GROUP, ALIAS, ...)                    \
  {CONSTHASH_OPTION_SPELLING(PREFIXES, NAME), Form::KIND, Row_##ALIAS,         \
   CONSTHASH_OPTION_VALUES(__VA_ARGS__), Row_##GROUP == Row_Action_Group},
#include CONSTHASH_CLANG_OPTIONS
#undef OPTION
};

/// What GCC has and Clang lacks, or reads in another way.
constexpr Row GccRows[] = {
    {"-aux-info", Form::Separate},       {"-dumpbase", Form::Separate},
    {"-dumpbase-ext", Form::Separate},   {"-dumpdir", Form::Separate},
    {"-imultiarch", Form::Separate},     {"-wrapper", Form::Separate},
    {"--dumpbase", Form::Separate},      {"--dumpbase-ext", Form::Separate},
    {"--dumpdir", Form::Separate},       {"--entry", Form::Separate},
    {"--for-assembler", Form::Separate}, {"-meabi", Form::Flag},
};

/// The options that start with a dash, by their second character.
using RowsByLetter = std::array<std::vector<const Row *>, 256>;

} // namespace

static RowsByLetter indexRows() {
  RowsByLetter Index;
  for (ArrayRef<Row> Rows : {ArrayRef<Row>(GccRows), ArrayRef<Row>(ClangRows)})
    for (const Row &Option : Rows)
      if (Option.Takes >= Form::Flag && Option.Spelling.size() > 1 &&
          Option.Spelling[0] == '-' && Option.Spelling != "--")
        Index[static_cast<uint8_t>(Option.Spelling[1])].push_back(&Option);
  return Index;
}

static const Row *findLongest(std::string_view Word) {
  static const RowsByLetter Index = indexRows();
  const Row *Best = nullptr;
  if (Word.size() > 1)
    for (const Row *Option : Index[static_cast<uint8_t>(Word[1])]) {
      size_t Size = Option->Spelling.size();
      if ((!Best || Size > Best->Spelling.size()) &&
          Option->Spelling ==
              (Option->takesJoinedValue() ? Word.substr(0, Size) : Word))
        Best = Option;
    }
  return Best;
}

OptionSyntax findOptionSyntax(StringRef Word) {
  StringRef Rest = Word;
  const Row *Found = findLongest(Word);
  // The table spells with one dash what may also have two, such as --imacros.
  if (!Found && Rest.consume_front("-"))
    if (const Row *Long = findLongest(Rest); Long && Long->Spelling.size() > 3)
      Found = Long;
  if (!Found)
    return {Word};

  const Row &Main =
      Found->AliasOf == Row_INVALID ? *Found : ClangRows[Found->AliasOf];
  StringRef Value = Rest.drop_front(Found->Spelling.size());
  return {{Main.Spelling.data(), Main.Spelling.size()},
          Value,
          Found->separateValues(!Value.empty()),
          Main.IsAction};
}

} // namespace consthash

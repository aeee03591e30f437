// Entries are arrays because llvm::json takes kilobytes for each object.

#include "tool/catalog/Database.h"
#include "tool/io/InputFile.h"
#include "tool/io/Json.h"
#include "tool/io/Report.h"

using namespace llvm;

namespace consthash {

static constexpr uint64_t MaxDatabaseSize = 1 << 30;
static constexpr StringLiteral FormatName = "consthash";
/// The second adds the own algorithms, and is written only where one is needed.
static constexpr int64_t FirstVersion = 1, VersionWithOwn = 2;

/// A JSON string cannot hold bytes that are not UTF-8.
static json::Value encodeText(StringRef Text) {
  if (json::isUTF8(Text))
    return Text;
  return json::Array(Text.bytes());
}

static std::optional<std::string> decodeText(const json::Value &Encoded) {
  if (auto Text = Encoded.getAsString())
    return Text->str();
  if (!Encoded.getAsArray())
    return std::nullopt;
  std::string Text;
  for (const json::Value &Element : *Encoded.getAsArray()) {
    auto Byte = Element.getAsInteger();
    if (!Byte || *Byte < 0 || *Byte > 255)
      return std::nullopt;
    Text += static_cast<char>(*Byte);
  }
  return Text;
}

void writeDatabase(raw_ostream &Out, ArrayRef<Name> Names) {
  std::vector<Name> Sorted = Names;
  llvm::sort(Sorted, [](const Name &A, const Name &B) {
    int Order = A.Text.compare(B.Text);
    return Order ? Order < 0
                 : std::tie(A.Algo, A.Value) < std::tie(B.Algo, B.Value);
  });
  bool HasOwn = any_of(Names, [](const Name &N) { return N.Algo->isOwn(); });
  Out << R"({"format": ")" << FormatName << R"(", "version": )"
      << (HasOwn ? VersionWithOwn : FirstVersion) << R"(, "names": [)";
  StringRef Separator = "\n";
  for (const Name &Entry : Sorted) {
    Out << Separator << '[' << encodeText(Entry.Text) << ", \""
        << Entry.Algo->Name << "\", \"" << Entry.hex().str() << "\"]";
    Separator = ",\n";
  }
  Out << "\n]}\n";
}

/// Its value cannot be computed again, so only its form is checked.
static std::optional<std::string> addOwnEntry(const Algorithm &Own,
                                              StringRef Text, StringRef Hex,
                                              NameTable &Table) {
  uint64_t Value = 0;
  if (Hex.substr(2).getAsInteger(16, Value) ||
      HexValue(Own.ValueSpace->Bits, Value).str() != Hex)
    return "gives " + quoteText(Text) + " the value " + escapeText(Hex) +
           ", which is not 0x and " + std::to_string(Own.ValueSpace->Bits / 4) +
           " lower-case hex digits";
  Table.insert(Name::adopted(Own, Text, Value));
  return std::nullopt;
}

/// Returns what is wrong with \p Entry, if anything.
static std::optional<std::string> addEntry(const json::Value &Entry,
                                           int64_t Version, NameTable &Table) {
  const char *Malformed = "is not a name, an algorithm and a value";
  const json::Array *Fields = Entry.getAsArray();
  if (!Fields || Fields->size() != 3)
    return Malformed;
  std::optional<std::string> Text = decodeText((*Fields)[0]);
  auto Spelling = (*Fields)[1].getAsString();
  auto Value = (*Fields)[2].getAsString();
  if (!Text || !Spelling || !Value)
    return Malformed;
  for (const Algorithm &Own : ownAlgorithms())
    if (Version >= VersionWithOwn && Own.Name == *Spelling)
      return addOwnEntry(Own, *Text, *Value, Table);
  const Algorithm *Algo = findAlgorithm(*Spelling);
  if (!Algo)
    return "has the unknown algorithm " + quoteText(*Spelling);
  Name Stored(*Algo, *Text);
  if (Stored.hex().str() != *Value)
    return "gives " + quoteText(*Text) + " the value " + escapeText(*Value) +
           ", but it hashes to " + Stored.hex().str().str();
  Table.insert(Stored);
  return std::nullopt;
}

Error parseDatabase(const TextFile &Database, StringRef FileName,
                    NameTable &Table) {
  auto Damaged = [&](const Twine &Reason) {
    return errorAt({FileName}, "the database is damaged: " + Reason);
  };
  Expected<json::Value> Root = parseJson(Database.text());
  if (!Root)
    return Damaged("it is not JSON: " + toString(Root.takeError()));

  json::Object *Top = Root->getAsObject();
  if (!Top || (*Top)["format"] != FormatName)
    return errorAt({FileName}, "this is not a consthash database");
  auto Version = Top->getInteger("version");
  if (Version && *Version > VersionWithOwn)
    return errorAt({FileName}, "the database has version " + Twine(*Version) +
                                   ", newer than version " +
                                   Twine(VersionWithOwn) +
                                   ", which this consthash reads");
  if (!Version || *Version < FirstVersion)
    return Damaged("it has no valid version");
  const json::Array *Entries = Top->getArray("names");
  if (!Entries)
    return Damaged("it has no array of names");

  Table.reserve(Table.names().size() + Entries->size());
  for (size_t I = 0; I != Entries->size(); ++I)
    if (std::optional<std::string> Fault =
            addEntry((*Entries)[I], *Version, Table))
      return Damaged("entry " + Twine(I + 1) + " " + *Fault);
  return Error::success();
}

Error loadDatabase(StringRef Path, NameTable &Table) {
  Expected<TextFile> File = TextFile::read(Path, MaxDatabaseSize);
  if (!File)
    return File.takeError();
  return parseDatabase(*File, inputName(Path), Table);
}

} // namespace consthash

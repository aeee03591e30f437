// Entries are arrays because llvm::json takes kilobytes for each object.

#include "tool/catalog/Database.h"
#include "tool/io/Json.h"
#include "tool/io/Report.h"

using namespace llvm;

namespace consthash {

static constexpr StringLiteral FormatName = "consthash";
static constexpr int64_t FormatVersion = 1;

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
    return Order ? Order < 0 : A.Algo < B.Algo;
  });
  Out << R"({"format": ")" << FormatName << R"(", "version": )" << FormatVersion
      << R"(, "names": [)";
  StringRef Separator = "\n";
  for (const Name &Entry : Sorted) {
    Out << Separator << '[' << encodeText(Entry.Text) << ", \""
        << Entry.Algo->Name << "\", \"" << Entry.hex().str() << "\"]";
    Separator = ",\n";
  }
  Out << "\n]}\n";
}

/// Returns what is wrong with \p Entry, if anything.
static std::optional<std::string> addEntry(const json::Value &Entry,
                                           NameTable &Table) {
  const char *Malformed = "is not a name, an algorithm and a value";
  const json::Array *Fields = Entry.getAsArray();
  if (!Fields || Fields->size() != 3)
    return Malformed;
  std::optional<std::string> Text = decodeText((*Fields)[0]);
  auto Spelling = (*Fields)[1].getAsString();
  auto Value = (*Fields)[2].getAsString();
  if (!Text || !Spelling || !Value)
    return Malformed;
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
  if (Version && *Version > FormatVersion)
    return errorAt({FileName}, "the database has version " + Twine(*Version) +
                                   ", newer than version " +
                                   Twine(FormatVersion) +
                                   ", which this consthash reads");
  if (!Version || *Version != FormatVersion)
    return Damaged("it has no valid version");
  const json::Array *Entries = Top->getArray("names");
  if (!Entries)
    return Damaged("it has no array of names");

  Table.reserve(Table.names().size() + Entries->size());
  for (size_t I = 0; I != Entries->size(); ++I)
    if (std::optional<std::string> Fault = addEntry((*Entries)[I], Table))
      return Damaged("entry " + Twine(I + 1) + " " + *Fault);
  return Error::success();
}

} // namespace consthash

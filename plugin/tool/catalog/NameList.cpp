#include "tool/catalog/NameList.h"
#include "tool/io/Json.h"

using namespace llvm;

namespace consthash {

/// Besides ASCII's, those that come with text pasted from a page or typed
/// through an input method: no-break, thin, zero-width, narrow and ideographic.
static constexpr StringLiteral Spaces[] = {
    " ",      "\t",     "\v",     "\f",     "\u00a0",
    "\u2009", "\u200b", "\u202f", "\u3000", ByteOrderMark};

static StringRef trimSpaces(StringRef Line) {
  auto IsInk = [](char C) { return C > ' ' && C < '\x7f'; };
  while (!Line.empty() && !(IsInk(Line.front()) && IsInk(Line.back())) &&
         any_of(Spaces, [&](StringRef Space) {
           return Line.consume_front(Space) || Line.consume_back(Space);
         })) {
  }
  return Line;
}

/// Takes a line that ends in LF, CRLF or CR from \p Run, which holds no LF, or
/// else from \p Rest.
static StringRef takeLine(StringRef &Run, StringRef &Rest) {
  if (Run.empty())
    std::tie(Run, Rest) = Rest.split('\n');
  StringRef Line;
  std::tie(Line, Run) = Run.split('\r');
  return Line;
}

/// The lines of a JSON file would all pass as names, and check nothing.
static Error refuseJson(StringRef Text, StringRef FileName) {
  if (Text.ltrim().take_front().find_first_of("[{") != 0)
    return Error::success();
  Expected<json::Value> Root = parseJson(Text);
  if (!Root) {
    consumeError(Root.takeError());
    return Error::success();
  }
  StringRef Kind = "JSON";
  json::Array *Entries = Root->getAsArray();
  if (!Entries && (*Root->getAsObject())["format"] == "consthash")
    Kind = "a name database, which goes after --db";
  else if (Entries && !Entries->empty() && Entries->front().getAsObject() &&
           Entries->front().getAsObject()->get("directory"))
    Kind = "a compile database, which goes after scan's -p";
  return errorAt({FileName},
                 "--names takes one name a line, and this is " + Kind);
}

Error parseNameList(const TextFile &List, StringRef FileName,
                    NameVisitor Visit) {
  if (Error Failure = refuseJson(List.text(), FileName))
    return Failure;
  StringRef Run, Rest = List.text();
  for (Place Where = {FileName, 1}; !Run.empty() || !Rest.empty();
       ++Where.Line) {
    StringRef Line = takeLine(Run, Rest);
    // Lists joined with `cat` have a mark in the middle.
    Line.consume_front(ByteOrderMark);
    if (Line.size() > MaxListedNameSize)
      return errorAt(Where, "this name is longer than the limit of " +
                                Twine(MaxListedNameSize) + " bytes");
    StringRef Trimmed = trimSpaces(Line);
    if (Trimmed.empty())
      continue;
    if (Trimmed.size() != Line.size())
      return errorAt(
          Where, quoteText(Line) +
                     (Trimmed.begin() == Line.begin() ? " ends" : " starts") +
                     " with a space, which would change its value");
    Visit(Line, Where);
  }
  return Error::success();
}

} // namespace consthash

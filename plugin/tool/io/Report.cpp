#include "tool/io/Report.h"
#include "llvm/Support/raw_ostream.h"
#include <mutex>

using namespace llvm;

namespace consthash {

static std::string formatLine(const Place &Where, StringRef Kind,
                              const Twine &Message) {
  std::string Line = Where.File.empty() ? "consthash" : escapeText(Where.File);
  if (Where.Line)
    Line += ':' + std::to_string(Where.Line);
  if (Where.Line && Where.Column)
    Line += ':' + std::to_string(Where.Column);
  return (Line + ": " + Kind + ": " + Message).str();
}

/// One write, so that the lines of a parallel build do not mix.
static void writeLine(const std::string &Line) {
  static std::mutex Mutex;
  std::lock_guard Lock(Mutex);
  errs() << Line + '\n';
}

namespace {
/// An error whose text is already a whole line.
struct PlacedError : ErrorInfo<PlacedError, StringError> {
  using ErrorInfo::ErrorInfo;
  static inline char ID = 0;
};
} // namespace

void reportError(const Place &Where, const Twine &Message) {
  writeLine(formatLine(Where, "error", Message));
}

void reportWarning(const Place &Where, const Twine &Message) {
  writeLine(formatLine(Where, "warning", Message));
}

void reportNote(const Place &Where, const Twine &Message) {
  writeLine(formatLine(Where, "note", Message));
}

Error errorAt(const Place &Where, const Twine &Message) {
  return make_error<PlacedError>(formatLine(Where, "error", Message),
                                 inconvertibleErrorCode());
}

ExitStatus reportFailure(Error Failure) {
  handleAllErrors(
      std::move(Failure),
      [](const PlacedError &Placed) { writeLine(Placed.message()); },
      [](const ErrorInfoBase &Other) { reportError({}, Other.message()); });
  return ExitFailed;
}

Error flushOutput() {
  outs().flush();
  std::error_code Code = outs().error();
  outs().clear_error();
  return Code ? errorAt({}, "cannot write the output: " + Code.message())
              : Error::success();
}

bool reportCollisions(const NameTable &Table, ArrayRef<Place> Places) {
  std::vector<NameTable::Collision> Collisions = Table.collisions();
  for (auto [Later, Earlier] : Collisions)
    writeLine(formatLine(Places[Later], "error",
                         describeCollision(Table[Later], Table[Earlier])) +
              '\n' +
              formatLine(Places[Earlier], "note",
                         describeEarlierUse(Table[Earlier])));
  return !Collisions.empty();
}

} // namespace consthash

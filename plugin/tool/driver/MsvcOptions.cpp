#include "tool/driver/MsvcOptions.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace consthash {

/// The options whose value might pass for a source, or matters to us. Each
/// starts with a dash or a slash.
static constexpr struct {
  StringLiteral Name;
  Role Kind;
} WithValue[] = {
    {"Tc", Role::Source},
    {"Tp", Role::Source},
    {"Fo:", Role::Output},
    {"Fo", Role::Output},
    {"I", Role::IncludeFolder},
    {"imsvc", Role::IncludeFolder},
    {"external:I", Role::IncludeFolder},
    {"FI", Role::Other},
    {"D", Role::Other},
    {"U", Role::Other},
};

Argument takeMsvcArgument(ArrayRef<std::string> &Rest) {
  StringRef Word = Rest.front();
  Rest = Rest.drop_front();
  Argument Taken = {Role::Other, {Word.str()}};
  // As for clang-cl, a path from the root is a file if there is one.
  if (Word.take_front() != "-" &&
      (Word.take_front() != "/" || sys::fs::is_regular_file(Word))) {
    Taken.Value = Word.str();
    Taken.Kind = roleOfInput(Word, "");
    return Taken;
  }

  StringRef Option = Word.drop_front();
  if (Option == "c")
    Taken.Kind = Role::Stage;
  for (const auto &Known : WithValue)
    if (Option.consume_front(Known.Name)) {
      Taken.Kind = Known.Kind;
      Taken.Value = Option.str();
      if (Option.empty() && !Rest.empty()) {
        Taken.Value = Taken.Spelling.emplace_back(Rest.front());
        Rest = Rest.drop_front();
      }
      break;
    }
  return Taken;
}

} // namespace consthash

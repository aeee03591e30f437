#include "tool/driver/Markers.h"
#include "tool/driver/Words.h"

using namespace llvm;

namespace consthash {

static std::string resolveFile(StringRef Folder, StringRef File) {
  return File.take_front() == "<" ? File.str() : resolvePath(Folder, File);
}

void Markers::resolveFrom(StringRef Folder) {
  StringRef Spelled, Resolved;
  for (Site &Use : Sites) {
    if (Use.File != std::exchange(Spelled, Use.File))
      Resolved = StringRef(resolveFile(Folder, Spelled)).copy(Storage);
    Use.File = Resolved;
  }
  for (Remark &Refused : Refusals)
    Refused.Where.File =
        StringRef(resolveFile(Folder, Refused.Where.File)).copy(Storage);
}

bool Markers::hasSameNames(const Markers &Other) const {
  return std::equal(Sites.begin(), Sites.end(), Other.Sites.begin(),
                    Other.Sites.end(), [](const Site &A, const Site &B) {
                      return A.Used.Algo == B.Used.Algo &&
                             A.Used.Text == B.Used.Text;
                    });
}

bool Markers::isClockIn(StringRef Text) const {
  return (!Date.empty() && Text.contains(Date)) ||
         (!Time.empty() && Text.contains(Time));
}

std::string Markers::stopClock() const {
  if (Date.empty() || Time.empty())
    return {};
  return ("#undef __DATE__\n#define __DATE__ \"" + Date +
          "\"\n#undef __TIME__\n#define __TIME__ \"" + Time + "\"\n")
      .str();
}

Error Markers::refusalErrors() const {
  Error All = Error::success();
  for (const Remark &Refused : Refusals)
    All = joinErrors(std::move(All),
                     errorAt(Refused.Where, escapeText(Refused.Text)));
  return All;
}

} // namespace consthash

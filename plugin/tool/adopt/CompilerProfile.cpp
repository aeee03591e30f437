#include "tool/adopt/CompilerProfile.h"
#include "tool/driver/Process.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace consthash {

Expected<CompilerProfile> CompilerProfile::ask(Words Line, StringRef Language,
                                               StringRef Folder) {
  // GCC translates what -v prints.
  Line.insert(Line.begin(), {"env", "LC_ALL=C"});
  append_range(Line,
               Words{"-E", "-dM", "-v", "-x", Language.str(), "/dev/null"});
  Expected<Captured> Run = runCaptured(Line, Folder);
  if (!Run)
    return Run.takeError();

  CompilerProfile Profile;
  if (Run->Status != 0) {
    Profile.Refusal.emplace();
    for (StringRef Said : split(Run->Errors, '\n'))
      if (Said.contains("error:") || Said.consume_front("env: "))
        *Profile.Refusal += "\n" + Said.str();
    return Profile;
  }

  for (StringRef Said : split(Run->Output, '\n'))
    if (Said.consume_front("#define "))
      Profile.Macros.emplace(Said.split(' ').first, Said.split(' ').second);
  bool IsInList = false;
  for (StringRef Said : split(Run->Errors, '\n')) {
    if (Said.consume_front("Target: "))
      Profile.Target = Said.str();
    else if (IsInList && Said.consume_front(" "))
      Profile.IncludeFolders.push_back(resolvePath(Folder, Said));
    else
      IsInList = Said == "#include <...> search starts here:";
  }
  return Profile;
}

StringRef CompilerProfile::macro(StringRef Name) const {
  auto Found = Macros.find(Name);
  return Found == Macros.end() ? StringRef() : Found->second;
}

} // namespace consthash

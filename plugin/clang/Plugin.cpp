// What runs when the library is loaded: a version check, then registration.
//
// Another major version has other class layouts, so until the check has passed
// nothing of Clang's or LLVM's is safe to call, not even to print.

#include "Action.h"
#include "PragmaHandler.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace clang {
/// Null in a host that does not export it.
[[gnu::weak]] std::string getClangFullVersion();
} // namespace clang

/// The static analyzer opens every -fplugin, and warns unless it finds its own
/// version here. We give it no checkers, so any version will do.
extern "C" {
[[gnu::visibility("default")]] char clang_analyzerAPIVersionString[32];
}

using namespace clang;

[[gnu::constructor]] static void load() {
  std::string Host = getClangFullVersion ? getClangFullVersion() : "";
  char *HostVersion = clang_analyzerAPIVersionString;
  if (const char *Number = std::strstr(Host.c_str(), "version "))
    std::sscanf(Number, "version %31s", HostVersion);

  // It comes here through its analyzer, after it has begun on a file, and may
  // be of any version. The header's fallback serves it.
  if (std::strstr(program_invocation_short_name, "clang-tidy"))
    return;

  if (std::atoi(HostVersion) != CLANG_VERSION_MAJOR) {
    std::fprintf(stderr,
                 "error: this consthash plugin was built for Clang %s, but "
                 "%s loaded it; build the plugin for that version\n",
                 CLANG_VERSION_STRING,
                 Host.empty() ? "an unknown version" : Host.c_str());
    std::_Exit(1);
  }

  static FrontendPluginRegistry::Add<consthash::Action> AddAction(
      "consthash", "fold HASH(\"name\") and report collisions");
  static PragmaHandlerRegistry::Add<consthash::PragmaHandler> AddPragma(
      "consthash", "answer the probe in <consthash/consthash.h>");
}

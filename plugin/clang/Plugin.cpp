// What runs when Clang loads the library: a version check, then registration.

#include "Action.h"
#include "PragmaHandler.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include <cstdio>
#include <cstdlib>

using namespace clang;

namespace {

/// Another major version has other class layouts, so nothing else of Clang's
/// or LLVM's is safe to call here, not even to print.
struct VersionGuard {
  VersionGuard() {
    std::string Host = getClangFullVersion();
    if (Host.find("version " + std::to_string(CLANG_VERSION_MAJOR) + ".") !=
        std::string::npos)
      return;
    std::fprintf(stderr,
                 "error: this consthash plugin was built for Clang %s, but "
                 "%s loaded it; build the plugin for that version\n",
                 CLANG_VERSION_STRING, Host.c_str());
    std::_Exit(1);
  }
};

// Objects in one file are initialised in order, so the guard stays first.
VersionGuard Guard;

FrontendPluginRegistry::Add<consthash::Action>
    AddAction("consthash", "fold HASH(\"name\") and report collisions");

PragmaHandlerRegistry::Add<consthash::PragmaHandler>
    AddPragma("consthash", "answer the probe in <consthash/consthash.h>");

} // namespace

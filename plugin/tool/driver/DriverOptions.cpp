#include "tool/driver/DriverOptions.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <vector>

using namespace llvm;

namespace consthash {

/// Each option is given by its main spelling. A star at the end makes a pattern
/// for the word as it was written. The first match counts.
static constexpr struct {
  Role Kind;
  StringLiteral Options;
} Roles[] = {
    {Role::Plugin, "-load -add-plugin -plugin -plugin-arg- -fplugin= "
                   "-fplugin-arg-* -fpass-plugin="},
    {Role::Stage, "-run -fsyntax-only --analyze -emit-ast"},
    {Role::Query, "-M -MM -### --version -help --help* -print-* --print-* "
                  "-dumpversion -dumpfullversion -dumpmachine -dumpspecs"},
    {Role::Dependencies, "-MD -MMD"},
    {Role::DependencyFile, "-MF -dependency-file"},
    {Role::DependencyTarget, "-MT -MQ"},
    {Role::DependencyOption, "-MP -MG -MV -fdeps-* -fpch-deps"},
    // These change what -E prints.
    {Role::SideEffect,
     "-P -C -CC -dD -dI -dM -dN* -dU* -H -v -fdebug-cpp -fdirectives-only "
     "-fpch-preprocess -frewrite-includes -frewrite-imports "
     "-fuse-line-directives -fminimize-whitespace --show-includes"},
    // These write files.
    {Role::SideEffect,
     "-emit-pch -save-temps* --save-temps* -save-stats* -fdump-* -ftime-trace* "
     "-fproc-stat-report* -fdiagnostics-format=sarif* -fopt-info* -MJ "
     "-fdiagnostics-add-output=* -aux-info -serialize-diagnostics "
     "-serialize-diagnostic-file -gen-cdb-fragment-path -fmodule-output*"},
    // Clang's driver would refuse options that only -E leaves unused, even with
    // -w.
    {Role::SideEffect, "-Werror*"},
    // It would hide the names in headers that are imported.
    {Role::SideEffect, "-fmodules"},
    // Bear records it with no value, which would swallow the next option.
    {Role::SideEffect, "-main-file-name"},
    {Role::Settings, "-specs= -specs --config= --config -ivfsoverlay"},
    {Role::Include, "-include"},
    {Role::IncludeFolder, "-I -iquote -isystem -idirafter"},
    {Role::IncludePrecompiled, "-include-pch"},
    {Role::Output, "-o"},
    {Role::Language, "-x"},
    {Role::LinkInput, "-l -framework"},
    {Role::LinkOption,
     "-L -T -Ttext -Tdata -Tbss -Xlinker -e -u -z -rpath -Wl, -fuse-ld= "
     "--ld-path= -static* -shared* -rtlib= -unwindlib= -r -s -pie -no-pie "
     "-nopie -rdynamic -nostdlib -nostdlib++ -nostartfiles -nodefaultlibs"},
};

Role roleOfOption(StringRef Word, const OptionSyntax &Syntax) {
  static const auto Known = [] {
    std::vector<std::pair<StringRef, Role>> All;
    for (const auto &Group : Roles)
      for (StringRef Option : split(Group.Options, ' '))
        All.emplace_back(Option, Group.Kind);
    return All;
  }();
  for (auto [Option, Kind] : Known)
    if (Option.consume_back("*") ? Option == Word.take_front(Option.size())
                                 : Option == Syntax.Spelling || Option == Word)
      return Kind;
  return Syntax.IsAction ? Role::Stage : Role::Other;
}

static bool isOneOf(StringRef Word, StringRef List) {
  for (StringRef Member : split(List, ' '))
    if (Member == Word)
      return true;
  return false;
}

Role roleOfInput(StringRef Path, StringRef Language) {
  if (Language.contains("-header"))
    return Role::Header;
  if (isOneOf(Language,
              "c c++ c++-module objective-c objective-c++ cu cuda hip cl"))
    return Role::Source;
  if (Language.contains("assembler") || Language.contains("cpp-output"))
    return Role::OtherSource;

  // Intel's -xHost is no language, so one that is not known hides no source.
  StringRef Ending = sys::path::extension(Path);
  if (Path == "-" ||
      isOneOf(Ending, ".c .cc .cp .cpp .cxx .c++ .C .CPP .cppm "
                      ".ccm .cxxm .c++m .ixx .m .mm .M .cu .hip .cl"))
    return Role::Source;
  if (isOneOf(Ending, ".h .hh .hp .hpp .hxx .h++ .H .HPP .tcc"))
    return Role::Header;
  if (!Language.empty() || isOneOf(Ending, ".s .S .sx .i .ii .ll .bc"))
    return Role::OtherSource;
  if (isOneOf(Ending, ".o .obj .a .lib .so .dylib .ld .lds") ||
      sys::path::filename(Path).contains(".so."))
    return Role::LinkInput;
  // It may be the value of an option that is not known, or the `cc` of `zig
  // cc`.
  return Role::Other;
}

} // namespace consthash

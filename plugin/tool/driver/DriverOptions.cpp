#include "tool/driver/DriverOptions.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <vector>

using namespace llvm;

namespace consthash {

using Form = DriverOption::Form;

static constexpr struct {
  Form Takes;
  Role Kind;
  StringLiteral Spellings;
} Groups[] = {
    // Whole words come before the prefixes that would take them.
    {Form::Flag, Role::Other, "-undef"},
    {Form::Separate, Role::IncludePrecompiled, "-include-pch"},
    {Form::Separate, Role::Plugin,
     "-load -add-plugin -plugin -plugin-arg-consthash"},
    {Form::Joined, Role::Plugin, "-fplugin= -fplugin-arg- -fpass-plugin="},
    {Form::Flag, Role::Stage,
     "-c -S -E -fsyntax-only -run --compile --analyze --precompile -emit-ast "
     "-emit-obj"},
    {Form::Flag, Role::Query, "-M -MM -### --version"},
    {Form::Joined, Role::Query, "--help -print- --print-"},
    {Form::Flag, Role::Query,
     "-dumpversion -dumpfullversion -dumpmachine -dumpspecs"},
    {Form::Flag, Role::Dependencies, "-MD -MMD"},
    {Form::JoinedOrSeparate, Role::DependencyFile, "-MF"},
    {Form::Separate, Role::DependencyFile, "-dependency-file"},
    {Form::JoinedOrSeparate, Role::DependencyTarget, "-MT -MQ"},
    {Form::Flag, Role::DependencyOption, "-MP -MG -MV"},
    {Form::Joined, Role::DependencyOption, "-fdeps-"},
    {Form::Flag, Role::SideEffect,
     "-P --no-line-commands -C -CC -dD -dI -dM -dN -dU -H -v -emit-pch "
     "-fdebug-cpp "
     "-fdirectives-only -fpch-preprocess -frewrite-includes "
     "-fuse-line-directives"},
    {Form::Joined, Role::SideEffect,
     "-save-temps --save-temps -save-stats -fdump- -ftime-trace "
     "-fproc-stat-report -fdiagnostics-format=sarif -fdiagnostics-add-output= "
     "-fopt-info"},
    // Clang's driver would refuse options that only -E leaves unused, even with
    // -w.
    {Form::Joined, Role::SideEffect, "-Werror"},
    // It would hide the names in headers that are imported.
    {Form::Flag, Role::SideEffect, "-fmodules"},
    {Form::JoinedOrSeparate, Role::SideEffect, "-MJ"},
    {Form::Separate, Role::SideEffect,
     "-aux-info --serialize-diagnostics -serialize-diagnostics "
     "-gen-cdb-fragment-path"},
    {Form::Joined, Role::Settings, "-specs= --specs= --config="},
    {Form::Separate, Role::Settings, "-specs --specs --config -ivfsoverlay"},
    {Form::JoinedOrSeparate, Role::Include, "-include"},
    {Form::Joined, Role::Include, "--include="},
    {Form::Separate, Role::Include, "--include"},
    {Form::Joined, Role::Output, "--output="},
    {Form::Separate, Role::Output, "--output"},
    {Form::JoinedOrSeparate, Role::Output, "-o"},
    {Form::JoinedOrSeparate, Role::Language, "-x"},
    {Form::JoinedOrSeparate, Role::LinkInput, "-l"},
    {Form::Separate, Role::LinkInput, "-framework"},
    {Form::JoinedOrSeparate, Role::LinkOption, "-L -T"},
    {Form::Separate, Role::LinkOption, "-Xlinker -e -u -z -rpath"},
    {Form::Joined, Role::LinkOption,
     "-Wl, -fuse-ld= --ld-path= -static -shared -rtlib= --rtlib= -unwindlib= "
     "--unwindlib="},
    {Form::Flag, Role::LinkOption,
     "-r -s -pie -no-pie -rdynamic -nostdlib -nostdlib++ -nostartfiles "
     "-nodefaultlibs"},
    // These matter only because their value is not an input.
    {Form::Separate, Role::Other,
     "-D -U -I -B -F -imacros -isystem -iquote -idirafter -iprefix "
     "-iwithprefix -iwithprefixbefore -isysroot --sysroot "
     "-Xassembler -mllvm -target -arch --param -dumpbase -dumpbase-ext "
     "-dumpdir -main-file-name"},
};

const DriverOption &findDriverOption(StringRef Word) {
  static const DriverOption Unknown = {"", Form::Flag, Role::Other};
  static const std::vector<DriverOption> Known = [] {
    std::vector<DriverOption> All;
    for (const auto &Group : Groups)
      for (StringRef Spelling : split(Group.Spellings, ' '))
        All.push_back({Spelling, Group.Takes, Group.Kind});
    return All;
  }();
  for (const DriverOption &Option : Known) {
    bool IsPrefix =
        Option.Takes == Form::Joined || Option.Takes == Form::JoinedOrSeparate;
    if (Option.Spelling ==
        (IsPrefix ? Word.take_front(Option.Spelling.size()) : Word))
      return Option;
  }
  return Unknown;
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
  if (Path == "-" || isOneOf(Ending, ".c .cc .cp .cpp .cxx .c++ .C .CPP .cppm "
                                     ".ixx .m .mm .M .cu .hip .cl"))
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

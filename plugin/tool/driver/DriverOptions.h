// What the words of a GCC-style command line mean to scan and launch.

#ifndef CONSTHASH_TOOL_DRIVER_DRIVEROPTIONS_H
#define CONSTHASH_TOOL_DRIVER_DRIVEROPTIONS_H

#include "tool/driver/ClangOptions.h"

namespace consthash {

enum class Role {
  /// Passed to every run as it is.
  Other,
  /// An input in which the macros may be used, as a header or not.
  Source,
  Header,
  /// An input that is compiled but holds no macros, such as assembler.
  OtherSource,
  LinkInput,
  LinkOption,
  Output,
  Language,
  /// Stops before the link.
  Stage,
  /// Prints something and compiles nothing.
  Query,
  /// Asks for a dependency file; names it; names its target; shapes it.
  Dependencies,
  DependencyFile,
  DependencyTarget,
  DependencyOption,
  /// Writes another file, or would spoil a run of the preprocessor.
  SideEffect,
  /// Names a file of settings that the driver reads.
  Settings,
  Include,
  IncludeFolder,
  IncludePrecompiled,
  /// Loads or configures a plugin. CompileCommand keeps it only for ours.
  Plugin,
};

/// \p Syntax is that of \p Word.
Role roleOfOption(llvm::StringRef Word, const OptionSyntax &Syntax);

/// \p Language is the value of the -x in force, or empty.
Role roleOfInput(llvm::StringRef Path, llvm::StringRef Language);

} // namespace consthash

#endif

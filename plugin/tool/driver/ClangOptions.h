// Clang's own table of options, which also has nearly all of GCC's. Linking the
// driver that parses with it would slow the start of every launch.

#ifndef CONSTHASH_TOOL_DRIVER_CLANGOPTIONS_H
#define CONSTHASH_TOOL_DRIVER_CLANGOPTIONS_H

#include "llvm/ADT/StringRef.h"

namespace consthash {

/// How a word is read as an option.
struct OptionSyntax {
  /// The option's main spelling, such as -MD for --write-dependencies.
  llvm::StringRef Spelling;
  /// What follows the option in the same word.
  llvm::StringRef JoinedValue = {};
  /// How many of the next words belong to it.
  unsigned SeparateValues = 0;
  /// It chooses what the compiler makes, as -c and -E do.
  bool IsAction = false;
};

/// Takes the longest option that fits. A word that none fits is a flag.
OptionSyntax findOptionSyntax(llvm::StringRef Word);

} // namespace consthash

#endif

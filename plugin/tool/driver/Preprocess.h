// The preprocessor run that shows scan and launch the names in a source.

#ifndef CONSTHASH_TOOL_DRIVER_PREPROCESS_H
#define CONSTHASH_TOOL_DRIVER_PREPROCESS_H

#include "tool/driver/CompileCommand.h"
#include "tool/driver/Markers.h"

namespace consthash {

/// \p Build for \p Source alone, less its stage and every file that it writes.
CompileCommand withoutOutputs(const CompileCommand &Build,
                              const Argument &Source);

/// Sees \p Source as \p Build would, prints it with markers, and writes no
/// file.
CompileCommand markingCommand(const CompileCommand &Build,
                              const Argument &Source);

/// Makes \p Command read a precompiled header's source in its place, where it
/// names both.
void preferHeaderSource(CompileCommand &Command);

struct Preprocessed {
  bool isClean() const { return Status == 0 && Found.Refusals.empty(); }

  /// Shows what the compiler said, and returns an error that names the source.
  llvm::Error failure() const;

  std::string Source;
  int Status;
  std::string Messages;
  /// If the compiler failed, as far as it got.
  Markers Found;
  /// It failed before it read the source: over an option, say.
  bool FailedToStart = false;
};

/// Runs a command from markingCommand.
llvm::Expected<Preprocessed> preprocess(const CompileCommand &Marking);

} // namespace consthash

#endif

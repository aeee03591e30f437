// The preprocessor run that shows scan and launch the names in a source.

#ifndef CONSTHASH_TOOL_DRIVER_PREPROCESS_H
#define CONSTHASH_TOOL_DRIVER_PREPROCESS_H

#include "tool/driver/CompileCommand.h"
#include "tool/driver/Markers.h"

namespace consthash {

/// These choose marked.h and launched.h, in runtime/consthash/detail/tool.
inline constexpr llvm::StringLiteral MarkOption = "-DCONSTHASH_DETAIL_MARK",
                                     LaunchOption = "-DCONSTHASH_DETAIL_LAUNCH";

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
  int Status = 0;
  std::string Messages;
  /// If the compiler failed, as far as it got. Its files are spelled as the
  /// compiler did, and include the source.
  Markers Found;
  /// It failed before it read the source: over an option, say.
  bool FailedToStart = false;
};

/// Runs a command from markingCommand. \p Prelude, if any, is read as a header:
/// first, or right after the precompiled header if the command loads one.
llvm::Expected<Preprocessed> preprocess(CompileCommand Marking,
                                        llvm::StringRef Prelude = "");

} // namespace consthash

#endif

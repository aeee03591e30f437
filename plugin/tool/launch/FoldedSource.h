// One source under launch: its values, and the compile that uses them.

#ifndef CONSTHASH_TOOL_LAUNCH_FOLDEDSOURCE_H
#define CONSTHASH_TOOL_LAUNCH_FOLDEDSOURCE_H

#include "tool/driver/Preprocess.h"
#include "tool/io/FileStamp.h"

namespace consthash {

class FoldedSource {
public:
  /// Finds the names in \p Source, which \p Build compiles.
  static llvm::Expected<FoldedSource> prepare(const CompileCommand &Build,
                                              const Argument &Source);

  /// Reports collisions, and arguments that are no names. Returns whether there
  /// were any.
  bool reportFindings() const;

  /// Whether it can share a run of the compiler with other such sources.
  bool isPlain() const { return Run.Status == 0 && Values.empty(); }

  /// Runs \p Command with these values, and returns the compiler's status.
  llvm::Expected<int> compile(const CompileCommand &Command) const;

  /// Runs \p Command so that any use of the macros is an error.
  static llvm::Expected<int> compileWithoutValues(CompileCommand Command);

private:
  explicit FoldedSource(Preprocessed Run) : Run(std::move(Run)) {}

  llvm::Error findValues(CompileCommand Marking);
  void stampFiles(llvm::sys::TimePoint<> Start);
  llvm::Expected<int> compileWithValues(CompileCommand Command) const;
  llvm::Error checkAgreement() const;

  Preprocessed Run;
  /// The text of the values header, or empty if there are no names.
  std::string Values;
  /// Each file that was read, with its stamp if that is from before the read.
  std::vector<std::optional<FileStamp>> Stamps;
};

} // namespace consthash

#endif

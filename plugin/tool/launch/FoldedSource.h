// One source under launch: its values, and the compile that uses them.

#ifndef CONSTHASH_TOOL_LAUNCH_FOLDEDSOURCE_H
#define CONSTHASH_TOOL_LAUNCH_FOLDEDSOURCE_H

#include "tool/scan/NameReader.h"

namespace consthash {

class FoldedSource {
public:
  /// Finds the names in \p Source, which \p Build compiles.
  static llvm::Expected<FoldedSource> prepare(NameReader &Reader,
                                              const CompileCommand &Build,
                                              const Argument &Source,
                                              bool WantsLinkCheck);

  /// Reports collisions, and arguments that are no names. Returns whether there
  /// were any.
  bool reportFindings() const;

  /// Whether it can share a run of the compiler with other such sources.
  bool isPlain() const {
    return Names.Run.Status == 0 && !Names.Run.Found.has(Trait::IsMarked);
  }

  /// Runs \p Command with these values, and returns the compiler's status.
  llvm::Expected<int> compile(CompileCommand Command) const;

  /// Runs \p Command so that any use of the macros is an error.
  static llvm::Expected<int> compileWithoutValues(CompileCommand Command);

  const SourceNames &names() const { return Names; }

private:
  FoldedSource(SourceNames Names, Argument Source)
      : Names(std::move(Names)), Source(std::move(Source)) {}

  void collectNames();
  void stampFiles(llvm::sys::TimePoint<> Start);
  llvm::Error findValues();
  llvm::Expected<bool> tryCounting(llvm::ArrayRef<const Site *> Keys);
  void choosePrecompiledHeader(CompileCommand &Command) const;
  llvm::Error checkAgreement() const;

  SourceNames Names;
  Argument Source;
  /// Those of the precompiled header too, each with its first place.
  NameTable Table;
  std::vector<Place> Places;
  /// The text of the values header.
  std::string Values;
  /// Each file that was read, with its stamp if that is from before the read.
  std::vector<std::optional<FileStamp>> Stamps;
};

} // namespace consthash

#endif

// Finds the precompiled header of a command, and the text that it was made of.

#ifndef CONSTHASH_TOOL_SCAN_PRECOMPILEDHEADER_H
#define CONSTHASH_TOOL_SCAN_PRECOMPILEDHEADER_H

#include "tool/scan/ScanCache.h"

namespace consthash {

/// For the absolute path of each precompiled header that a build makes, that of
/// its source.
using HeaderSources = llvm::StringMap<std::string>;

struct PrecompiledHeader {
  /// What the first -include of \p Build, or its -include-pch, would load.
  static std::optional<PrecompiledHeader> find(const CompileCommand &Build,
                                               const HeaderSources &Planned,
                                               ScanCache &Cache);

  /// Makes \p Command name the header's text, if it does not yet.
  void nameSourceIn(CompileCommand &Command) const;

  /// As seen from the command's folder. It may not be built yet.
  std::string File;
  /// The header, where the command does not lead to it. Meson, for one, puts
  /// only the precompiled file on the include path.
  std::string Source = {};
};

/// Clang's driver looks for a precompiled header beside the first -include, but
/// not for one behind -Xpreprocessor, which keeps the order.
void hideIncludesFromDriver(CompileCommand &Command);

/// Whether the bytes of the file \p Path hold \p Text.
bool fileContains(llvm::StringRef Path, llvm::StringRef Text);

} // namespace consthash

#endif

// Makes Clang read code as the project's real compiler does.
//
// A hash's value depends on the target, the sign of char and the widths of
// types. The real compiler is asked for those, and for its language standard
// and its headers. Clang gets each of the project's flags that it accepts, and
// is then asked the same questions. A wrong answer is an error.

#ifndef CONSTHASH_TOOL_ADOPT_IMITATION_H
#define CONSTHASH_TOOL_ADOPT_IMITATION_H

#include "tool/driver/CompileCommand.h"

namespace consthash {

struct Imitation {
  /// \p Real has only flags: no source, macros or include folders. \p Language
  /// is "c" or "c++".
  static llvm::Expected<Imitation> of(const CompileCommand &Real,
                                      llvm::StringRef Language,
                                      llvm::StringRef Clang);

  /// For before the source's own options, and for after them.
  Words First, Last;
  /// The real compiler's own headers, which Clang's normally replace. A few,
  /// such as omp.h, are only there.
  Words BuiltinFolders;
};

} // namespace consthash

#endif

// The known ways in which a preprocessor run can show other names than the
// compile has. Where code uses one, a second run with the difference
// exaggerated tells whether any name depends on it.

#ifndef CONSTHASH_TOOL_SCAN_DOUBTS_H
#define CONSTHASH_TOOL_SCAN_DOUBTS_H

#include "tool/driver/Preprocess.h"

namespace consthash {

/// Who reads the names. launch runs the compile itself, and so knows more.
enum class Purpose { Scan, Launch };

/// False if checkDoubts is sure to pass.
bool hasDoubts(const Markers &Found);

/// Fails unless \p Found, from \p Marking, is what \p Build compiles.
llvm::Error checkDoubts(const CompileCommand &Build,
                        const CompileCommand &Marking, const Markers &Found,
                        Purpose Goal);

} // namespace consthash

#endif

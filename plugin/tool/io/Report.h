// Messages in the compiler's `file:line: error:` form, and exit statuses.

#ifndef CONSTHASH_TOOL_IO_REPORT_H
#define CONSTHASH_TOOL_IO_REPORT_H

#include "names/NameTable.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"

namespace consthash {

enum ExitStatus { ExitClean = 0, ExitFindings = 1, ExitFailed = 2 };

/// Where a name or a fault is. Parts that are empty or 0 are not shown, and
/// "consthash" stands in for a missing file. It does not own the file's name.
struct Place {
  llvm::StringRef File = {};
  uint32_t Line = 0;
  uint32_t Column = 0;
};

/// These write one line to standard error, and are safe on any thread. They
/// escape the file's name; a user's text in \p Message needs quoteText.
void reportError(const Place &Where, const llvm::Twine &Message);
void reportWarning(const Place &Where, const llvm::Twine &Message);
void reportNote(const Place &Where, const llvm::Twine &Message);

/// A reason why the job cannot be done, for reportFailure to show.
llvm::Error errorAt(const Place &Where, const llvm::Twine &Message);

/// Shows any error, with its place if errorAt made it. Returns ExitFailed.
ExitStatus reportFailure(llvm::Error Failure);

/// Flushes standard output, and fails if anything written to it was lost.
llvm::Error flushOutput();

/// Shows each collision with both names and both places, and returns whether
/// there was one. \p Places runs beside the table.
bool reportCollisions(const NameTable &Table, llvm::ArrayRef<Place> Places);

} // namespace consthash

#endif

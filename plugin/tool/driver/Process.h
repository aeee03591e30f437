// Runs compilers. LLVM's own helpers cannot start one in another folder.

#ifndef CONSTHASH_TOOL_DRIVER_PROCESS_H
#define CONSTHASH_TOOL_DRIVER_PROCESS_H

#include "tool/driver/Words.h"

namespace consthash {

struct Captured {
  /// As a shell gives it: 128 and the number for a signal.
  int Status;
  std::string Output;
  std::string Errors;
};

/// The output passes through files with no name, so it never outlives us.
llvm::Expected<Captured> runCaptured(llvm::ArrayRef<std::string> Line,
                                     llvm::StringRef Folder);

/// Runs \p Line on our own streams, and returns its status.
llvm::Expected<int> runVisibly(llvm::ArrayRef<std::string> Line);

/// Returns only if \p Line could not take the place of this process.
llvm::Error becomeProgram(llvm::ArrayRef<std::string> Line);

/// Reads standard input to its end, so that each later run gets all of it.
llvm::Error keepStandardInput();

/// While this lives, a signal to stop goes to the running compiler and no other
/// starts. It reaches us when this dies, after whatever needed tidying.
class DeferredStop {
public:
  DeferredStop();
  DeferredStop(const DeferredStop &) = delete;
  ~DeferredStop();
};

} // namespace consthash

#endif

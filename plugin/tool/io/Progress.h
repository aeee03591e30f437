// A count of files on a terminal, for a scan that takes a while.

#ifndef CONSTHASH_TOOL_IO_PROGRESS_H
#define CONSTHASH_TOOL_IO_PROGRESS_H

#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"
#include <chrono>

namespace consthash {

class Progress {
public:
  explicit Progress(size_t Total) : Total(Total) {}
  Progress(const Progress &) = delete;
  ~Progress() { wipe(); }

  /// Clears the line, for other output.
  void wipe() {
    if (Width)
      llvm::errs() << '\r' + std::string(Width, ' ') + '\r';
    Width = 0;
  }

  void advance() {
    ++Done;
    if (!IsOnTerminal || Clock::now() < NextUpdate)
      return;
    NextUpdate = Clock::now() + std::chrono::milliseconds(100);
    std::string Line = "scanned " + std::to_string(Done) + " of " +
                       std::to_string(Total) + " files";
    Width = Line.size();
    llvm::errs() << '\r' + Line;
  }

private:
  using Clock = std::chrono::steady_clock;

  const size_t Total;
  const bool IsOnTerminal = llvm::sys::Process::StandardErrIsDisplayed();
  size_t Done = 0;
  size_t Width = 0;
  Clock::time_point NextUpdate = Clock::now() + std::chrono::milliseconds(500);
};

} // namespace consthash

#endif

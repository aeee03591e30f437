// The command line of one subcommand.

#ifndef CONSTHASH_TOOL_OPTIONS_H
#define CONSTHASH_TOOL_OPTIONS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <vector>

namespace consthash {

struct Option {
  /// With its dashes: "-a" or "--names".
  const char *Spelling;
  /// Null for a long option that takes no value.
  const char *ValueName;
  const char *Help;
  bool MayRepeat;
};

class Arguments {
public:
  /// \p Words starts with the subcommand's own name. With \p EndsAtOperand, the
  /// first operand starts Rest, as it would after `--`.
  static llvm::Expected<Arguments> parse(llvm::ArrayRef<const char *> Words,
                                         llvm::ArrayRef<Option> Options,
                                         bool EndsAtOperand);

  /// The values given to one option, in order.
  std::vector<llvm::StringRef> values(const Option &Wanted) const;
  bool has(const Option &Wanted) const { return !values(Wanted).empty(); }
  /// The value of an option that cannot repeat, or else \p Default.
  llvm::StringRef value(const Option &Wanted,
                        llvm::StringRef Default = "") const;

  std::vector<const char *> Operands;
  /// The words after `--`.
  std::vector<const char *> Rest;
  bool WantsHelp = false;
  bool WantsVersion = false;

private:
  std::vector<std::pair<llvm::StringRef, llvm::StringRef>> Given;
};

struct Subcommand {
  llvm::StringRef Name;
  llvm::StringRef Synopsis;
  llvm::StringRef Summary;
  llvm::ArrayRef<Option> Options;
  /// Returns the exit status, or why the job could not be done.
  llvm::Expected<int> (*Run)(const Arguments &);
};

} // namespace consthash

#endif

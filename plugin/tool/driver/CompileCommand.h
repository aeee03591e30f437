// A compiler's command line, taken apart so that others can be made from it.

#ifndef CONSTHASH_TOOL_DRIVER_COMPILECOMMAND_H
#define CONSTHASH_TOOL_DRIVER_COMPILECOMMAND_H

#include "tool/driver/DriverOptions.h"
#include "tool/driver/Words.h"
#include "llvm/ADT/STLExtras.h"

namespace consthash {

/// An input, or an option with its value.
struct Argument {
  bool is(std::initializer_list<Role> Kinds) const {
    return llvm::is_contained(Kinds, Kind);
  }
  bool mayHoldNames() const { return is({Role::Source, Role::Header}); }
  bool isCompiled() const { return mayHoldNames() || is({Role::OtherSource}); }

  Role Kind;
  Words Spelling;
  /// An option's value or an input's path.
  std::string Value = {};
  /// The -x in force at an input.
  std::string Language = {};
};

inline bool isInclude(const Argument &Option) {
  return Option.is({Role::Include});
}

/// CMake passes the header right after its precompiled form.
inline bool namesItsSource(const Argument &Precompiled, const Argument &Next) {
  return isInclude(Next) &&
         llvm::StringRef(Precompiled.Value).contains(Next.Value);
}

struct CompileCommand {
  /// \p Folder is where it runs, or empty for the current folder.
  static llvm::Expected<CompileCommand> parse(llvm::ArrayRef<std::string> Line,
                                              llvm::StringRef Folder);

  /// The compiler's file name, with no ending such as .exe.
  llvm::StringRef compilerName() const;

  /// Whether any word after the compiler starts with \p Prefix.
  bool hasWord(llvm::StringRef Prefix) const;

  bool isClangCl() const;
  /// Fails for a driver whose options are spelled in another way.
  llvm::Error checkDriver() const;

  /// The whole line, to be run.
  Words words() const;

  /// The last argument of that kind, or null.
  const Argument *find(Role Kind) const;
  std::vector<Argument> sources() const;
  /// The file that compiling \p Source writes, as the command would spell it.
  std::string outputOf(const Argument &Source) const;

  void remove(std::initializer_list<Role> Kinds);
  /// Adds an option before all that have a role.
  void prepend(Argument Option);
  /// Adds an option after all others, in a command from withOnly.
  void addBeforeInput(Argument Option) {
    Arguments.insert(Arguments.end() - 1, std::move(Option));
  }
  /// The same command for just one input, as its last argument.
  CompileCommand withOnly(const Argument &Input) const;

  std::string Folder;
  /// Variables that the command sets, as NAME=VALUE.
  Words Environment;
  /// What stands before the compiler, such as ccache.
  Words Wrappers;
  /// If `consthash launch` stood there, its words, which Wrappers lacks.
  Words Launcher;
  std::string Compiler;
  std::vector<Argument> Arguments;
  /// Then few of its options have a role, and only Passes.h can adapt it.
  bool IsMsvcStyle = false;
};

} // namespace consthash

#endif

// Turns the tokens of a macro argument into the bytes of a name.

#ifndef CONSTHASH_NAMES_LITERALREADER_H
#define CONSTHASH_NAMES_LITERALREADER_H

#include "clang/Lex/Token.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallString.h"
#include <optional>

namespace clang {
class DiagnosticsEngine;
class LangOptions;
class SourceManager;
class TargetInfo;
} // namespace clang

namespace consthash {

class LiteralReader {
public:
  LiteralReader(const clang::SourceManager &Sources,
                const clang::LangOptions &Language,
                const clang::TargetInfo &Target,
                clang::DiagnosticsEngine &Diags)
      : Sources(Sources), Language(Language), Target(Target), Diags(Diags) {}

  /// \p Tokens is the argument after macro expansion. Anything but adjacent
  /// narrow literals gets one error, at \p Call. The result lasts until the
  /// next call.
  std::optional<llvm::StringRef> read(llvm::ArrayRef<clang::Token> Tokens,
                                      clang::SourceLocation Call);

private:
  std::nullopt_t refuse(clang::SourceLocation Call, llvm::StringRef Reason);

  const clang::SourceManager &Sources;
  const clang::LangOptions &Language;
  const clang::TargetInfo &Target;
  clang::DiagnosticsEngine &Diags;
  llvm::SmallString<128> Bytes;
};

} // namespace consthash

#endif

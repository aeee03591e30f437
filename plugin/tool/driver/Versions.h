// What differs, for the command alone, between the supported versions of LLVM.

#ifndef CONSTHASH_TOOL_DRIVER_VERSIONS_H
#define CONSTHASH_TOOL_DRIVER_VERSIONS_H

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/ThreadPool.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <string_view>

// The file CONSTHASH_CLANG_OPTIONS calls OPTION for each of Clang's options.
// From that macro's arguments, these pick the spelling with its dashes, and the
// number of values of an option that takes several.
#if LLVM_VERSION_MAJOR < 18
#if LLVM_VERSION_MAJOR < 16
// The name is written as &"-include"[1].
#define CONSTHASH_OPTION_SPELLING(PREFIXES, NAME) compat::betweenQuotes(#NAME)
#else
#define CONSTHASH_OPTION_SPELLING(PREFIXES, NAME)                              \
  compat::withDashes(PREFIXES, NAME)
#endif
#define CONSTHASH_OPTION_VALUES(ALIAS_VALUES, FLAGS, COUNT, ...) COUNT
#else
#define CONSTHASH_OPTION_VALUES(ALIAS_VALUES, FLAGS, SHOWN_TO, COUNT, ...) COUNT
#if LLVM_VERSION_MAJOR < 20
#define CONSTHASH_OPTION_SPELLING(PREFIXES, NAME) std::string_view(NAME)
#else
#include "llvm/ADT/StringTable.h"
#define CONSTHASH_OPTION_SPELLING(PREFIXES, NAME)                              \
  std::string_view(OptionStrTableStorage + (NAME))
#endif
#endif

#if LLVM_VERSION_MAJOR < 22
#define CONSTHASH_CLANG_OPTIONS "clang/Driver/Options.inc"
#else
#define CONSTHASH_CLANG_OPTIONS "clang/Options/Options.inc"
#endif

#if LLVM_VERSION_MAJOR == 16 || LLVM_VERSION_MAJOR == 17
// These keep an option's dashes apart from its name.
#define PREFIX(NAME, VALUE) static constexpr llvm::StringLiteral NAME[] = VALUE;
#include CONSTHASH_CLANG_OPTIONS
#undef PREFIX
#endif

namespace consthash::compat {

constexpr std::string_view betweenQuotes(std::string_view Text) {
  size_t Start = Text.find('"') + 1;
  return Text.substr(Start, Text.rfind('"') - Start);
}

#if LLVM_VERSION_MAJOR == 16 || LLVM_VERSION_MAJOR == 17
/// The text lasts as long as the program.
inline std::string_view withDashes(llvm::ArrayRef<llvm::StringLiteral> Prefixes,
                                   llvm::StringRef Name) {
  return *new std::string(((Prefixes.empty() ? "" : Prefixes[0]) + Name).str());
}
#endif

#if LLVM_VERSION_MAJOR < 19
using ThreadPool = llvm::ThreadPool;
#else
using ThreadPool = llvm::DefaultThreadPool;
#endif

/// Whether Clang's parser of literals knows \N{DEGREE SIGN}.
constexpr bool ReadsNamedEscapes = LLVM_VERSION_MAJOR >= 15;

/// Leaves in place each `@file` that it cannot expand.
inline void expandResponseFiles(llvm::SmallVectorImpl<const char *> &Line,
                                llvm::StringRef Folder,
                                llvm::BumpPtrAllocator &Storage) {
#if LLVM_VERSION_MAJOR < 16
  llvm::StringSaver Saver(Storage);
  llvm::cl::ExpandResponseFiles(Saver, llvm::cl::TokenizeGNUCommandLine, Line,
                                /*MarkEOLs=*/false, /*RelativeNames=*/false,
                                /*ExpandBasePath=*/false, Folder);
#else
  llvm::consumeError(
      llvm::cl::ExpansionContext(Storage, llvm::cl::TokenizeGNUCommandLine)
          .setCurrentDir(Folder)
          .expandResponseFiles(Line));
#endif
}

} // namespace consthash::compat

#endif

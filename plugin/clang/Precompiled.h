// Carries names through precompiled headers and modules.
//
// Clang gives a plugin no part of its own in these files, so we use two things
// that it does store in every kind. A buffer of the source manager holds our
// bytes, and is read only when asked for. A `#pragma comment(user, TAG)`
// declaration, which a user of the file always loads and which makes no code,
// says where such a buffer is. There are three tags:
//
// - Values: one buffer with this file's rows of the UsageTable, and its allowed
//   pairs. Every user reads it.
// - Names: for each source file with names, a buffer with their text and their
//   offsets in that file. The file seems to include the buffer, so Clang works
//   out for us where that file is in the user's compile.
// - Idle: no buffer. It stands in a file with idle declarations (UsedNames.h).
//
// A precompiled file speaks only of source files that it read itself. One that
// is built on another leaves the rest to that one, which its users load too.
// The plugin that reads the bytes is for the same Clang as the one that wrote
// them, and so on the same kind of machine.

#ifndef CONSTHASH_CLANG_PRECOMPILED_H
#define CONSTHASH_CLANG_PRECOMPILED_H

#include "UnitNames.h"
#include "UsedNames.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace consthash {

void exportNames(const UnitNames &Names, const FileSet &IdleFiles,
                 clang::ASTContext &Context);

/// Does nothing unless \p D came from exportNames.
void importNames(const clang::Decl &D, const clang::CompilerInstance &Compiler,
                 UnitNames &Names, FileSet &IdleFiles);

} // namespace consthash

#endif

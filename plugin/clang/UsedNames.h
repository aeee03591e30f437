// Decides which of the names in headers a translation unit uses.
//
// The link check costs two sections for each name that an object lists, and a
// header of 3,000 constants would put them all in every file that includes it.
// So a name from a header is left out if the object cannot be using it:
//
// - A *site* is one use of HASH. One in the source file always counts as used.
// - An *optional* declaration reaches no object until something refers to it:
//   an enumerator, a constant or an inline function. All other code is *live*,
//   templates and virtual functions included.
// - Clang marks a declaration when anything refers to it. An optional one with
//   that mark is live too, and one without it is *idle*.
// - A mark does not say who made it, and headers often have an idle function
//   over all their constants, one that prints an enumerator, say. A constant
//   that idle code mentions is *doubtful*: its mark is ignored, and it is live
//   only if we find live code that mentions it.
//
// A name is left out only when every one of its sites has been found in an idle
// declaration. So a site that the search overlooks costs a symbol, and loses no
// collision. Should it overlook a mention, LinkCheck.cpp still lists each name
// whose value is in the generated code.
//
// A precompiled file is written with the marks of its idle declarations wiped.
// Any mark that its user then finds there is the user's own.

#ifndef CONSTHASH_CLANG_USEDNAMES_H
#define CONSTHASH_CLANG_USEDNAMES_H

#include "DeclContents.h"
#include "UsageTable.h"
#include <set>

namespace consthash {

using FileSet = std::set<clang::FileID>;

class UsedNames {
public:
  /// A declaration that was read from a precompiled file.
  void noteLoaded(const clang::Decl &D);
  /// A definition, which matters if it is an instance of a template.
  void noteDefinition(const clang::Decl &D);

  /// Marks each used name, and leaves no site in doubt.
  void analyse(clang::ASTContext &Context, UsageTable &Usage);

  /// The files of precompiled idle declarations that lead to a name.
  FileSet IdleFiles;
  CallNamer NameOfCall;

private:
  std::vector<const clang::Decl *> Loaded, Instances;
};

} // namespace consthash

#endif

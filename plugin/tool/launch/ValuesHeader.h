// The temporary header through which launch gives each use its value.
//
// A macro cannot look up its argument, since no string can be pasted into an
// identifier. It can tell where it stands, though. So a use expands to a *key*,
// an identifier made of its algorithm, include depth and line (see
// runtime/consthash/detail/tool/site.h). The preprocessor run shows which names
// stand at each key, and this header defines each key as a macro that takes the
// name and gives its value.
//
// A key may stand for several names: those of one line, of an X macro, or of
// the same line in two headers. Its macro therefore *compares* its argument
// with each of them in a constant expression: by text, or on a compiler that
// cannot, by size. An argument that matches none stops the compile, so a use
// never gets the value of a name that only the preprocessor run saw.
//
// The other way to tell a key's names apart is to *count* it: __COUNTER__ is
// pasted to the key, which makes a new key of each use. That takes a second run
// of the preprocessor, and shifts the numbers that the user's code gets from
// __COUNTER__. So it is done only if that run shows no other change in the
// code.
//
// The header holds the names, and so only its owner may read it.

#ifndef CONSTHASH_TOOL_LAUNCH_VALUESHEADER_H
#define CONSTHASH_TOOL_LAUNCH_VALUESHEADER_H

#include "tool/driver/Markers.h"

namespace consthash {

/// The first site of each key that should be counted.
struct KeysToCount {
  /// Comparing cannot tell their names apart.
  std::vector<const Site *> Needed;
  /// Those, and the keys at which comparing would be slow, or would put names
  /// in a string of the user's.
  std::vector<const Site *> Wanted;
};

KeysToCount findKeysToCount(const Markers &Found);

/// Directives that count the keys of \p Sites.
std::string writeCounting(llvm::ArrayRef<const Site *> Sites);

/// The macro of each key. None of them may need to be counted.
std::string writeValues(const Markers &Found);

} // namespace consthash

#endif

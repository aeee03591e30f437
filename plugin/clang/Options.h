// What -fplugin-arg-consthash-NAME can choose.

#ifndef CONSTHASH_CLANG_OPTIONS_H
#define CONSTHASH_CLANG_OPTIONS_H

namespace consthash {

struct Options {
  bool LinkCheck = true;
  /// Adds MarkSymbol to an object whose names are all listed.
  bool Mark = false;
  bool RuntimeLiteral = true;
  bool MixedHash = true;
};

} // namespace consthash

#endif

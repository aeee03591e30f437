// What -fplugin-arg-consthash-NAME can turn off.

#ifndef CONSTHASH_CLANG_OPTIONS_H
#define CONSTHASH_CLANG_OPTIONS_H

namespace consthash {

struct Options {
  bool LinkCheck = true;
  bool RuntimeLiteral = true;
  bool MixedHash = true;
};

} // namespace consthash

#endif

// consthash::hash and its kin: the run-time functions for C strings and for
// anything with data() and size(), over any one-byte character type.
#ifndef CONSTHASH_DETAIL_OVERLOADS_H
#define CONSTHASH_DETAIL_OVERLOADS_H

#include "functions.h"

extern "C++" {
namespace consthash {
namespace detail {

// A constant expression cannot view other characters as char, so these take
// them over one at a time, which an optimiser turns back into the plain loop.
template <class Char> CONSTHASH_DETAIL_FUNCTION char narrow(Char c) {
  (void)sizeof(void (*)(
      char consthash_hashes_only_one_byte_characters[sizeof c == 1 ? 1 : -1]));
  return static_cast<char>(c);
}

template <class Hash, Hash Append(Hash, const char *, consthash_size_t),
          class Char>
CONSTHASH_DETAIL_FUNCTION Hash over_range(Hash hash, const Char *text,
                                          consthash_size_t size) {
  for (; size != 0; --size) {
    const char c = detail::narrow(*text++);
    hash = Append(hash, &c, 1);
  }
  return hash;
}

template <class Hash, Hash Append(Hash, const char *, consthash_size_t),
          class Char>
CONSTHASH_DETAIL_FUNCTION Hash over_string(Hash hash, const Char *text) {
  while (const char c = detail::narrow(*text++))
    hash = Append(hash, &c, 1);
  return hash;
}

// Keeps arrays and pointers, which are C strings, from the range overload.
template <class Hash, class> struct if_class { typedef Hash type; };

} // namespace detail

#define CONSTHASH_DETAIL_DEFINE_OVERLOADS(name, algorithm, Hash, basis)        \
  template <class Char>                                                        \
  CONSTHASH_DETAIL_FUNCTION Hash name(const Char *text) {                      \
    return detail::over_string<Hash, consthash_detail_##algorithm##_bytes>(    \
        basis, text);                                                          \
  }                                                                            \
  template <class Text>                                                        \
  CONSTHASH_DETAIL_FUNCTION typename detail::if_class<Hash, int Text::*>::type \
  name(const Text &text) {                                                     \
    return detail::over_range<Hash, consthash_detail_##algorithm##_bytes>(     \
        basis, text.data(), static_cast<consthash_size_t>(text.size()));       \
  }

CONSTHASH_DETAIL_DEFINE_OVERLOADS(hash, fnv32, consthash_t,
                                  CONSTHASH_DETAIL_BASIS32)
CONSTHASH_DETAIL_DEFINE_OVERLOADS(hash64, fnv64, consthash64_t,
                                  CONSTHASH_DETAIL_BASIS64)
CONSTHASH_DETAIL_DEFINE_OVERLOADS(hash_path, path32, consthash_t,
                                  CONSTHASH_DETAIL_BASIS32)
CONSTHASH_DETAIL_DEFINE_OVERLOADS(hash64_path, path64, consthash64_t,
                                  CONSTHASH_DETAIL_BASIS64)

} // namespace consthash
}

#endif

// consthash::hash and its kin: the run-time functions for C strings and for
// anything with data() and size(), over any one-byte character type.
#ifndef CONSTHASH_DETAIL_HASH_OVERLOADS_H
#define CONSTHASH_DETAIL_HASH_OVERLOADS_H

#include "functions.h"

extern "C++" {
namespace consthash {
namespace detail {

template <consthash_size_t> struct hashes_only_one_byte_characters;
template <> struct hashes_only_one_byte_characters<1> {};

// Picks an overload for classes only, since nothing else has member pointers.
template <class Result, class MemberPointer> struct if_class {
  typedef Result type;
};

// A constant expression cannot read other character types through a char
// pointer, so each is copied to a char, which an optimiser turns back into the
// plain loop. Text is unused. It keeps the compiler from instantiating this
// class until a call needs it, which keeps the include cheap.
template <class Hash, Hash Append(Hash, const char *, consthash_size_t),
          class Text>
struct hasher {
  template <class Char>
  static CONSTHASH_DETAIL_FUNCTION Hash with_character(Hash hash, Char c) {
    (void)sizeof(hashes_only_one_byte_characters<sizeof(Char)>);
    const char narrow = static_cast<char>(c);
    return Append(hash, &narrow, 1);
  }

  // An array counts as a C string.
  template <class Char>
  static CONSTHASH_DETAIL_FUNCTION Hash over(Hash hash, const Char *text) {
    while (*text != Char())
      hash = with_character(hash, *text++);
    return hash;
  }

  template <class Range>
  static CONSTHASH_DETAIL_FUNCTION typename if_class<Hash, int Range::*>::type
  over(Hash hash, const Range &text) {
    return with_range(hash, text.data(), text.data() + text.size());
  }

  template <class Char>
  static CONSTHASH_DETAIL_FUNCTION Hash with_range(Hash hash, const Char *text,
                                                   const Char *end) {
    while (text != end)
      hash = with_character(hash, *text++);
    return hash;
  }
};

} // namespace detail

#define CONSTHASH_DETAIL_DEFINE_OVERLOAD(name, inner, type, bits)              \
  template <class Text>                                                        \
  CONSTHASH_DETAIL_FUNCTION type name(const Text &text) {                      \
    return detail::hasher<type, inner, Text>::over(                            \
        CONSTHASH_DETAIL_BASIS##bits, text);                                   \
  }

CONSTHASH_DETAIL_DEFINE_OVERLOAD(hash, consthash_detail_fnv32_append,
                                 consthash_t, 32)
CONSTHASH_DETAIL_DEFINE_OVERLOAD(hash64, consthash_detail_fnv64_append,
                                 consthash64_t, 64)
CONSTHASH_DETAIL_DEFINE_OVERLOAD(hash_path, consthash_detail_path32_append,
                                 consthash_t, 32)
CONSTHASH_DETAIL_DEFINE_OVERLOAD(hash64_path, consthash_detail_path64_append,
                                 consthash64_t, 64)

} // namespace consthash
}

#endif

// The run-time functions over any one-byte character type: consthash::hash and
// its kin, for C strings and for anything with data() and size(), and overloads
// of those that take a pointer and a size.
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

#define CONSTHASH_DETAIL_DEFINE_BUFFER_OVERLOADS(bytes, append, inner, type,   \
                                                 bits)                         \
  template <class Char>                                                        \
  CONSTHASH_DETAIL_FUNCTION type bytes(const Char *text,                       \
                                       consthash_size_t size) {                \
    return consthash::detail::hasher<type, inner, Char>::with_range(           \
        CONSTHASH_DETAIL_BASIS##bits, text, text + size);                      \
  }                                                                            \
  template <class Char>                                                        \
  CONSTHASH_DETAIL_FUNCTION type append(type hash, const Char *text,           \
                                        consthash_size_t size) {               \
    return consthash::detail::hasher<type, inner, Char>::with_range(           \
        hash, text, text + size);                                              \
  }

CONSTHASH_DETAIL_DEFINE_BUFFER_OVERLOADS(consthash_bytes, consthash_append,
                                         consthash_detail_fnv32_append,
                                         consthash_t, 32)
CONSTHASH_DETAIL_DEFINE_BUFFER_OVERLOADS(consthash64_bytes, consthash64_append,
                                         consthash_detail_fnv64_append,
                                         consthash64_t, 64)
CONSTHASH_DETAIL_DEFINE_BUFFER_OVERLOADS(consthash_path_bytes,
                                         consthash_path_append,
                                         consthash_detail_path32_append,
                                         consthash_t, 32)
CONSTHASH_DETAIL_DEFINE_BUFFER_OVERLOADS(consthash64_path_bytes,
                                         consthash64_path_append,
                                         consthash_detail_path64_append,
                                         consthash64_t, 64)

template <class Char>
CONSTHASH_DETAIL_FUNCTION consthash_t
consthash_shift5_bytes(const Char *text, consthash_size_t size) {
  (void)sizeof(
      consthash::detail::hashes_only_one_byte_characters<sizeof(Char)>);
  char first[CONSTHASH_DETAIL_SHIFT5_REACH] = {};
  for (consthash_size_t i = 0; i != size && i != sizeof first; ++i)
    first[i] = static_cast<char>(text[i]);
  return consthash_detail_shift5(first, size);
}
}

#endif

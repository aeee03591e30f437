// How the map accepts a key, and how it spreads keys over its chains.
#ifndef CONSTHASH_DETAIL_MAP_KEY_H
#define CONSTHASH_DETAIL_MAP_KEY_H

#include "../config.h"
#include "platform.h"

namespace consthash {
namespace detail {

// An enumeration that fits needs no template, and in C++98 an unnamed one may
// not use a template.
template <class Other, class Key> struct is_narrow_enum {
  static const bool value = __is_enum(Other) && sizeof(Other) <= sizeof(Key);
};

template <bool Condition> struct unless { typedef int type; };
template <> struct unless<true> {};

// A parameter that takes whatever converts to Key, unless bits would be lost.
template <class Key> struct map_key {
  map_key(Key key) : value(key) {}

  template <class Other>
  map_key(Other key,
          typename unless<is_narrow_enum<Other, Key>::value>::type = 0)
      : value(static_cast<Key>(key)) {
    // `| 0` yields the integer behind an enumerator or a handle class.
    CONSTHASH_DETAIL_MAP_REQUIRE(sizeof(key | 0) <= sizeof(Key),
                                 a_64_bit_key_needs_a_map_with_64_bit_keys);
  }

  Key value;
};

// Only the top bits of the result are well spread. The factors are the
// fractions of the golden ratio and of the root of 2, which keep consecutive
// keys apart. A 64-bit key goes by halves: a wide multiply is a library call on
// small processors.
CONSTHASH_DETAIL_WRAPS inline consthash_t map_spread(consthash_t key) {
  return key * 0x9e3779b1U;
}

CONSTHASH_DETAIL_WRAPS inline consthash_t map_spread(consthash64_t key) {
  return map_spread(static_cast<consthash_t>(key)) +
         static_cast<consthash_t>(key >> 32) * 0x6a09e667U;
}

} // namespace detail
} // namespace consthash

#endif

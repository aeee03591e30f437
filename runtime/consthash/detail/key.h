// How the containers accept a key.
#ifndef CONSTHASH_DETAIL_KEY_H
#define CONSTHASH_DETAIL_KEY_H

#include "traits.h"

namespace consthash {
namespace detail {

// The integer type behind a key, which may be an enumeration.
template <class Key> struct key_bits {
  CONSTHASH_DETAIL_STATIC_ASSERT(sizeof(Key) == 4 || sizeof(Key) == 8,
                                 keys_must_have_32_or_64_bits);
  typedef
      typename choose<sizeof(Key) == 8, consthash64_t, consthash_t>::type type;
};

template <class Other, class Key> struct is_narrow_enum {
  static const bool value = __is_enum(Other) && sizeof(Other) <= sizeof(Key);
};

template <bool Condition> struct unless { typedef int type; };
template <> struct unless<true> {};

// A parameter that takes whatever converts to Key, unless bits would be lost.
template <class Key> struct key_argument {
  CONSTHASH_DETAIL_CONSTEXPR11 key_argument(Key key) : value(key) {}

  // An enumeration that fits is left to the constructor above, since C++98 does
  // not let an unnamed one reach a template. That also keeps one scoped
  // enumeration from passing as another.
  template <class Other>
  CONSTHASH_DETAIL_CONSTEXPR11
  key_argument(Other key,
               typename unless<is_narrow_enum<Other, Key>::value>::type = 0)
      : value(static_cast<Key>(key)) {
    // `| 0` yields the integer behind an enumerator or a handle class.
    CONSTHASH_DETAIL_STATIC_ASSERT(
        sizeof(key | 0) <= sizeof(Key),
        a_64_bit_key_needs_a_container_with_64_bit_keys);
  }

  Key value;
};

} // namespace detail
} // namespace consthash

#endif

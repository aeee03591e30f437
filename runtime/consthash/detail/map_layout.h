// The types and table sizes that follow from a map's capacity.
#ifndef CONSTHASH_DETAIL_MAP_LAYOUT_H
#define CONSTHASH_DETAIL_MAP_LAYOUT_H

#include "config.h"

namespace consthash {
namespace detail {

template <bool Condition, class Then, class Else> struct choose {
  typedef Then type;
};
template <class Then, class Else> struct choose<false, Then, Else> {
  typedef Else type;
};

template <consthash_t Max> struct narrowest_unsigned {
  typedef typename choose<Max <= 0xff, unsigned char,
                          typename choose<Max <= 0xffff, unsigned short,
                                          consthash_t>::type>::type type;
};

template <consthash_size_t Value> struct floor_log2 {
  static const unsigned value = 1 + floor_log2<Value / 2>::value;
};
template <> struct floor_log2<0> { static const unsigned value = 0; };
template <> struct floor_log2<1> : floor_log2<0> {};

template <class T, class Key> struct map_slot {
  Key key;
  T *value;
};

// The heads take what is left of a budget for each entry: 32 bytes on 64-bit
// targets. Elsewhere RAM comes first, and it is 12, 14 or 18 with 32-bit keys.
template <class Slot, unsigned N> struct map_layout {
  typedef typename narrowest_unsigned<N - 1>::type index;
  typedef typename narrowest_unsigned<N>::type count;

  static const consthash_size_t spare_bytes =
      N * (sizeof(void *) > 4 ? 32 - sizeof(Slot) - sizeof(index)
                              : sizeof(index) + 2);
  static const consthash_size_t counter_bytes = 4 * sizeof(count);
  static const unsigned head_bits =
      floor_log2<(spare_bytes < 2 * counter_bytes
                      ? 2
                      : (spare_bytes - counter_bytes) / sizeof(index))>::value;
  static const consthash_size_t heads = consthash_size_t(1) << head_bits;
};

} // namespace detail
} // namespace consthash

#endif

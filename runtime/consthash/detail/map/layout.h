// The types and table sizes that follow from a map's capacity.
#ifndef CONSTHASH_DETAIL_MAP_LAYOUT_H
#define CONSTHASH_DETAIL_MAP_LAYOUT_H

#include "../config.h"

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

// The slots, and for each a link to its successor. A link is a slot's index
// times `step`.
template <class T, unsigned N, class Key, class Link,
          bool Padded = (sizeof(Key) < sizeof(T *))>
struct map_slots {
  struct slot {
    Key key;
    T *value;
  };
  static const unsigned step = 1;

  slot &operator[](consthash_size_t link) { return all[link]; }
  Link &next(consthash_size_t link) { return successors[link]; }

  slot all[N];
  Link successors[N];
};

// Here the successor fits in the padding. A load can scale an index by 8 but
// not by 16, so links that have the range are doubled beforehand.
template <class T, unsigned N, class Key, class Link>
struct map_slots<T, N, Key, Link, true> {
  struct slot {
    Key key;
    Link successor;
    T *value;
  };
  static const unsigned step = N - 1 <= static_cast<Link>(-1) / 2 ? 2 : 1;

  slot &operator[](consthash_size_t link) {
    void *const place =
        reinterpret_cast<char *>(&all) + link * (sizeof(slot) / step);
    return *static_cast<slot *>(place);
  }
  Link &next(consthash_size_t link) { return (*this)[link].successor; }

  slot all[N];
};

template <class T, unsigned N, class Key> struct map_layout {
  typedef typename narrowest_unsigned<N - 1>::type link;
  // Large processors forward a whole word from a store to a load much sooner.
  typedef typename choose<(sizeof(T *) > 4 && N > 1), consthash_t,
                          typename narrowest_unsigned<N>::type>::type count;
  typedef map_slots<T, N, Key, link> slots;

  // The heads and counters take what is left of 32 bytes an entry on 64-bit
  // targets. Elsewhere RAM comes first: with 32-bit keys and pointers, an entry
  // has 12, 14 or 18 bytes, by the width of a link.
  static const consthash_size_t spare_bytes = sizeof(T *) > 4
                                                  ? consthash_size_t(32) * N -
                                                        sizeof(slots)
                                                  : (sizeof(link) + 2) * N;
  static const consthash_size_t counter_bytes = 4 * sizeof(count);
  static const unsigned head_bits =
      floor_log2<(spare_bytes < 2 * counter_bytes
                      ? 2
                      : (spare_bytes - counter_bytes) / sizeof(link))>::value;
  static const consthash_size_t heads = consthash_size_t(1) << head_bits;
};

} // namespace detail
} // namespace consthash

#endif

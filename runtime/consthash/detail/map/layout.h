// How a map lies in memory.
//
//   slot   Room for one entry: a key and a pointer. There are as many slots as
//          the capacity, and an entry stays in the slot that it was given. A
//          null pointer marks a free slot.
//   link   The number of a slot, in the narrowest type that can hold it. Each
//          slot has one, to its successor.
//   chain  The slots that are reached from link to link. Link 0 ends a chain.
//   head   The link to the first slot of a chain. A key's hash picks one of the
//          heads, and the key is in that chain. There are more heads than slots
//          where memory allows, so most chains have one slot or none.
//
// Slots that were freed form one more chain, from which new entries take
// theirs. So erasing leaves nothing behind that a lookup has to pass, and a map
// is as fast at any age. All zeroes are an empty map.
//
// Slot 0 is special. A lookup does not test whether a head is 0, a branch that
// no processor could predict: it follows the link, compares with slot 0 as with
// any other, and finds no successor there. So that no room is lost, slot 0
// holds an entry too. That entry is in no chain, and is looked at last.
#ifndef CONSTHASH_DETAIL_MAP_LAYOUT_H
#define CONSTHASH_DETAIL_MAP_LAYOUT_H

#include "../key.h"
#include "platform.h"

namespace consthash {
namespace detail {

// The slots and their links. A link is a slot's index times `link_scale`.
template <class Pointee, unsigned Capacity, class Key, class Link,
          bool Padded = (sizeof(Key) < sizeof(Pointee *))>
struct map_slots {
  struct CONSTHASH_DETAIL_SLOT_ALIASING slot {
    Key key;
    Pointee *value;
  };
  static const unsigned link_scale = 1;

  slot &operator[](consthash_size_t link) { return array[link]; }
  Link &next(consthash_size_t link) { return successors[link]; }

  slot array[Capacity];
  Link successors[Capacity];
};

// With a 32-bit key and a 64-bit pointer, the link fits in the padding between
// them. A slot then has 16 bytes. An x86 load can multiply an index by 8 but
// not by 16, so links are stored doubled if their type has the range.
template <class Pointee, unsigned Capacity, class Key, class Link>
struct map_slots<Pointee, Capacity, Key, Link, true> {
  struct CONSTHASH_DETAIL_SLOT_ALIASING slot {
    Key key;
    Link successor;
    Pointee *value;
  };
  static const unsigned link_scale =
      Capacity - 1 <= static_cast<Link>(-1) / 2 ? 2 : 1;

  slot &operator[](consthash_size_t link) {
    void *const place =
        reinterpret_cast<char *>(&array) + link * (sizeof(slot) / link_scale);
    return *static_cast<slot *>(place);
  }
  Link &next(consthash_size_t link) { return (*this)[link].successor; }

  slot array[Capacity];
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

template <class Pointee, unsigned Capacity, class Key> struct map_layout {
  typedef typename key_bits<Key>::type bits;
  typedef typename narrowest_unsigned<Capacity - 1>::type link;
  typedef map_slots<Pointee, Capacity, Key, link> storage;

  // The type of the map's three counters. They change at every insertion and
  // erasure, and a 64-bit processor reads back a whole word that it has just
  // written much sooner than a part of one.
  typedef
      typename choose<(sizeof(Pointee *) > 4 && Capacity > 1), consthash_t,
                      typename narrowest_unsigned<Capacity>::type>::type count;

  // The heads, a power of two of them, take what the slots and the counters
  // leave of a budget. On 64-bit targets that is 32 bytes an entry. Elsewhere
  // RAM comes first: with 32-bit keys and pointers, it is 12, 14 or 18 bytes,
  // by the width of a link.
  static const consthash_size_t
      spare_bytes = sizeof(Pointee *) > 4
                        ? consthash_size_t(32) * Capacity - sizeof(storage)
                        : (sizeof(link) + 2) * Capacity;
  static const consthash_size_t counter_bytes = 4 * sizeof(count);
  static const unsigned head_bits =
      floor_log2<(spare_bytes < 2 * counter_bytes
                      ? 2
                      : (spare_bytes - counter_bytes) / sizeof(link))>::value;
  static const consthash_size_t heads = consthash_size_t(1) << head_bits;

  CONSTHASH_DETAIL_STATIC_ASSERT(head_bits >= 1 && head_bits <= 32,
                                 a_head_is_picked_by_bits_of_a_32_bit_hash);

  static consthash_size_t head_of(Key key) {
    return static_cast<consthash_size_t>(map_spread(static_cast<bits>(key)) >>
                                         (32 - head_bits));
  }
};

} // namespace detail
} // namespace consthash

#endif

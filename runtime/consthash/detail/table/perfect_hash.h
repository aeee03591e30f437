// A perfect hash: a function that sends each key of a known set to a slot of
// its own. It has two levels.
//
//   hash    A key times the `seed`, in 32 bits.
//   bucket  The keys whose hashes have the same top bits: two or so. Each
//           bucket has a multiplier.
//   slot    Picked by the top bits of (hash + 1) * multiplier. It holds the
//           position of the key in the set. The 1 is for the key 0, whose hash
//           no multiplier could move.
//
// The search takes the buckets one by one, and tries multipliers until all the
// keys of the bucket fall in free slots. It starts with the fullest, while most
// slots are free. A third of the slots or more stay free, so a few tries do. A
// seed that fills the buckets unevenly is given up for the next.
//
// A key from outside the set gets some position too, since even a free slot
// holds one. A comparison with the key at that position tells them apart.
#ifndef CONSTHASH_DETAIL_TABLE_PERFECT_HASH_H
#define CONSTHASH_DETAIL_TABLE_PERFECT_HASH_H

#include "../key.h"

namespace consthash {
namespace detail {

[[noreturn]] inline void stop_the_program() {
#ifdef __GNUC__
  __builtin_trap();
#else
  for (volatile int *nowhere = nullptr;;)
    *nowhere = 0;
#endif
}

// These are not constexpr, so a call is a compile error that shows their name.
// A table that is not itself constexpr meets them at run time. GCC 5 takes
// such a call in a ?: but not in an if.
[[noreturn]] inline void table_has_a_duplicate_key() { stop_the_program(); }
[[noreturn]] inline void table_has_keys_that_defeat_every_seed() {
  stop_the_program();
}

CONSTHASH_DETAIL_WRAPS constexpr consthash_t table_hash(consthash_t key,
                                                        consthash_t seed) {
  return key * seed;
}

// By halves, since a wide multiply is a library call on small processors. A
// product carries a difference only upwards, so differences in the top bits of
// the two halves could cancel under every seed. The top 16 bits therefore count
// once more, from the bottom.
CONSTHASH_DETAIL_WRAPS constexpr consthash_t table_hash(consthash64_t key,
                                                        consthash_t seed) {
  const consthash_t high = static_cast<consthash_t>(key >> 32);
  return (((high >> 16) * seed + high) * seed + static_cast<consthash_t>(key)) *
         seed;
}

// From one odd number to the next, in an order that looks random.
#define CONSTHASH_DETAIL_NEXT_ODD(odd) ((odd)*0x2c9277b5U + 0xac564b06U)

template <unsigned Size> class perfect_hash {
public:
  // Of the keys `entries[i].first`.
  template <class Entry>
  CONSTHASH_DETAIL_WRAPS constexpr explicit perfect_hash(const Entry *entries) {
    // The first seed suits nearly every set, and few sets need more than three.
    for (unsigned seeds = 1; !search(entries); ++seeds) {
      seeds != 64 ? void() : table_has_keys_that_defeat_every_seed();
      seed_ = CONSTHASH_DETAIL_NEXT_ODD(seed_);
    }
  }

  template <class Bits>
  CONSTHASH_DETAIL_WRAPS constexpr unsigned position_of(Bits key) const {
    const consthash_t hash = table_hash(key, seed_);
    return positions_[(hash + 1) * multipliers_[hash >> bucket_shift] >>
                      slot_shift];
  }

private:
  using position = typename narrowest_unsigned<Size - 1>::type;

  // A power of two of slots, at least 1.5 for each key, and a quarter as many
  // buckets.
  enum : consthash_t {
    slot_bits = Size < 4 ? 3 : floor_log2<Size + (Size - 1) / 2>::value + 1,
    slot_shift = 32 - slot_bits,
    bucket_shift = slot_shift + 2,
    slot_count = consthash_t(1) << slot_bits,
    bucket_count = slot_count / 4,
    // What makes a seed uneven: a bucket of this size, or a fifth more pairs of
    // keys in one bucket than chance would give.
    overfull = 16,
    most_pairs = Size * consthash64_t(Size) * 3 / 5 / bucket_count + 8,
    // Several times what an even seed needs.
    most_tries = Size * consthash_t(16) + 256,
    taken = 0xffffffffU
  };

  // False if the seed will not do.
  //
  // Clang gives a constant expression a million statements, and calls count, so
  // this is one function that does much in each statement. Keys and buckets are
  // kept in lists, in which they are numbered from 1, and 0 is the end.
  template <class Entry>
  CONSTHASH_DETAIL_WRAPS constexpr bool search(const Entry *entries) {
    using bits = typename key_bits<decltype(entries->first)>::type;

    // List the keys of each bucket. Equal keys meet here.
    consthash_t hashes[Size + 1] = {};
    unsigned first_key[bucket_count] = {}, next_key[Size + 1] = {};
    unsigned char sizes[bucket_count] = {};
    consthash_t pairs = 0;
    for (unsigned key = 1; key <= Size; ++key) {
      const consthash_t hash = hashes[key] = table_hash(
                            static_cast<bits>(entries[key - 1].first), seed_),
                        bucket = hash >> bucket_shift;
      unsigned other = next_key[key] = first_key[bucket];
      while (other != 0 && hashes[other] != hash)
        other = next_key[other];
      other == 0 || entries[other - 1].first != entries[key - 1].first
          ? void()
          : table_has_a_duplicate_key();
      if (other != 0 || (pairs += sizes[bucket]) > most_pairs ||
          ++sizes[bucket] == overfull)
        return false;
      first_key[bucket] = key;
    }

    // List the buckets of each size.
    unsigned first_bucket[overfull] = {}, next_bucket[bucket_count + 1] = {};
    for (unsigned bucket = 1; bucket <= bucket_count; ++bucket) {
      next_bucket[bucket] = first_bucket[sizes[bucket - 1]];
      first_bucket[sizes[bucket - 1]] = bucket;
    }

    // Each try marks its slots with its own number, so that two keys of a
    // bucket cannot share one, and a try that fails has nothing to undo.
    consthash_t marks[slot_count] = {};
    consthash_t tries = 0, multiplier = seed_, slot = 0;
    for (unsigned size = overfull - 1; size != 0; --size)
      for (unsigned bucket = first_bucket[size]; bucket != 0;
           bucket = next_bucket[bucket]) {
        const unsigned first = first_key[bucket - 1];
        unsigned key = first;
        while (key != 0 && ++tries != most_tries)
          for (key = first, multiplier = CONSTHASH_DETAIL_NEXT_ODD(multiplier);
               key != 0 &&
               marks[slot = (hashes[key] + 1) * multiplier >> slot_shift] <
                   tries;
               key = next_key[key])
            marks[slot] = tries;
        if (key != 0)
          return false;
        multipliers_[bucket - 1] = multiplier;
        for (key = first; key != 0; key = next_key[key]) {
          marks[slot = (hashes[key] + 1) * multiplier >> slot_shift] = taken;
          positions_[slot] = static_cast<position>(key - 1);
        }
      }
    return true;
  }

  consthash_t seed_ = 0x9e3779b1U;
  consthash_t multipliers_[bucket_count] = {};
  position positions_[slot_count] = {};
};

} // namespace detail
} // namespace consthash

#endif

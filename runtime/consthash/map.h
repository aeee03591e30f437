// A map from hashed names or handles to pointers, with a fixed capacity.
#ifndef CONSTHASH_MAP_H
#define CONSTHASH_MAP_H

#include "consthash.h"
#include "detail/map_config.h"
#include "detail/map_iterator.h"
#include "detail/map_key.h"
#include "detail/map_layout.h"

namespace consthash {

// Entries stay in the slot they were given, and a null value marks a free one.
// A key's hash picks one of many heads, each the index of the first slot of a
// chain; next_ links the chains, and the slots that were freed. There are no
// tombstones, so a lookup costs the same at any age.
//
// Index 0 ends a chain. A lookup does not test for an empty head, a branch that
// no processor could predict: it compares with slot 0 as with any other. So
// that no room is lost, slot 0 holds an entry too. That one is in no chain, and
// is looked at last. All zeroes are an empty map.
template <class T, unsigned N, class Key = consthash_t> class HashMap {
  CONSTHASH_DETAIL_MAP_REQUIRE(N > 0, a_map_needs_room_for_at_least_one_entry);
  CONSTHASH_DETAIL_MAP_REQUIRE(sizeof(Key) == 4 || sizeof(Key) == 8,
                               keys_must_have_32_or_64_bits);

  typedef detail::map_key<Key> key_argument;
  typedef detail::map_slot<T, Key> slot;
  typedef detail::map_layout<slot, N> layout;
  typedef typename layout::index index;

public:
  typedef Key key_type;
  typedef T *mapped_type;
  typedef unsigned size_type;
  typedef detail::map_entry<T, Key> value_type;
  typedef detail::map_iterator<value_type, value_type> iterator;
  typedef detail::map_iterator<value_type, const value_type> const_iterator;

  CONSTHASH_DETAIL_MAP_CONSTEXPR HashMap()
      : slots_(), size_(), last_used_(), first_free_(), next_(), heads_() {}

  // Null when the key is absent.
  T *find(key_argument key) const { return lookup(key.value); }
  bool contains(key_argument key) const {
    return lookup(key.value) != CONSTHASH_DETAIL_MAP_NULL;
  }

  // The key must be new, and there must be room.
  void insert(key_argument key, T *value) {
    const bool key_is_new = !contains(key);
    CONSTHASH_ASSERT(key_is_new);
    if (is_storable(value) && key_is_new)
      add(key.value, value);
  }

  // False, and no change, when the key is present or the map is full.
  bool try_insert(key_argument key, T *value) {
    if (!is_storable(value) || full() || contains(key))
      return false;
    add(key.value, value);
    return true;
  }

  // A new key needs room; a present one does not.
  void insert_or_assign(key_argument key, T *value) {
    if (!is_storable(value))
      return;
    slot &found = slots_[*link_to(key.value)];
    if (holds(found, key.value))
      found.value = value;
    else
      add(key.value, value);
  }

  // False when the key is absent. Other entries do not move.
  bool erase(key_argument key) {
    index *const link = link_to(key.value);
    const index at = *link;
    if (!holds(slots_[at], key.value))
      return false;
    slots_[at].value = CONSTHASH_DETAIL_MAP_NULL;
    --size_;
    if (CONSTHASH_DETAIL_LIKELY(at)) {
      *link = next_[at];
      next_[at] = first_free_;
      first_free_ = at;
    }
    return true;
  }

  // Returns the next entry.
  iterator erase(iterator position) { return erase(const_iterator(position)); }
  iterator erase(const_iterator position) {
    const bool points_at_an_entry = position != end() && position->second;
    CONSTHASH_ASSERT(points_at_an_entry);
    if (!points_at_an_entry)
      return end();
    erase(position->first);
    return iterator(const_cast<value_type *>(&*position), entry(used()));
  }

  void clear() {
    for (unsigned at = 0; at != used(); ++at) {
      heads_[head_of(slots_[at].key)] = 0;
      slots_[at].value = CONSTHASH_DETAIL_MAP_NULL;
    }
    size_ = last_used_ = first_free_ = 0;
  }

  unsigned size() const { return size_; }
  static CONSTHASH_DETAIL_MAP_CONSTEXPR unsigned max_size() { return N; }
  bool empty() const { return size_ == 0; }
  bool full() const { return size_ == N; }

  iterator begin() { return iterator(entry(0), entry(used())); }
  iterator end() { return iterator(); }
  const_iterator begin() const { return const_cast<HashMap *>(this)->begin(); }
  const_iterator end() const { return const_iterator(); }

private:
  static consthash_size_t head_of(Key key) {
    typedef typename detail::choose<sizeof(Key) == 8, consthash64_t,
                                    consthash_t>::type bits;
    return static_cast<consthash_size_t>(
        detail::map_spread(static_cast<bits>(key)) >> (32 - layout::head_bits));
  }

  static bool holds(const slot &place, Key key) {
    return place.key == key && place.value;
  }

  static bool is_storable(T *value) {
    const bool value_is_not_null = value != CONSTHASH_DETAIL_MAP_NULL;
    CONSTHASH_ASSERT(value_is_not_null);
    return value_is_not_null;
  }

  T *lookup(Key key) const {
    consthash_size_t at = heads_[head_of(key)];
    do {
      if (slots_[at].key == key)
        return slots_[at].value;
      at = next_[at];
    } while (!CONSTHASH_DETAIL_LIKELY(at == 0));
    return CONSTHASH_DETAIL_LIKELY(slots_[0].key != key)
               ? CONSTHASH_DETAIL_MAP_NULL
               : slots_[0].value;
  }

  // The link that leads to the key's slot, or else the 0 that ends its chain.
  index *link_to(Key key) {
    index *link = &heads_[head_of(key)];
    while (!CONSTHASH_DETAIL_LIKELY(slots_[*link].key == key) && *link)
      link = &next_[*link];
    return link;
  }

  // The key is known to be new.
  void add(Key key, T *value) {
    const bool map_has_room = !full();
    CONSTHASH_ASSERT(map_has_room);
    if (!map_has_room)
      return;
    index at = 0;
    if (N > 1 && CONSTHASH_DETAIL_LIKELY(slots_[0].value)) {
      at = first_free_;
      if (at)
        first_free_ = next_[at];
      else
        at = ++last_used_;
      index &head = heads_[head_of(key)];
      next_[at] = head;
      head = at;
    }
    slots_[at].key = key;
    slots_[at].value = value;
    ++size_;
  }

  // The slots from here on have never held an entry.
  unsigned used() const { return last_used_ + 1U; }

  value_type *entry(unsigned at) {
    return static_cast<value_type *>(static_cast<void *>(slots_ + at));
  }

  slot slots_[N];
  typename layout::count size_;
  index last_used_;
  index first_free_;
  index next_[N];
  index heads_[layout::heads];
};

} // namespace consthash

#endif

/* A map from hashed names or handles to pointers, with a fixed capacity. */
#ifndef CONSTHASH_MAP_H
#define CONSTHASH_MAP_H

#ifndef __cplusplus
#error "<consthash/map.h> needs C++"
#else

#include "consthash.h"
#include "detail/map/platform.h"

CONSTHASH_DETAIL_PUSH_WARNINGS

#include "detail/map/iterator.h"
#include "detail/map/layout.h"

namespace consthash {

// detail/map/layout.h explains slots, links, chains and heads.
template <class Pointee, unsigned Capacity, class Key = consthash_t>
class HashMap {
  CONSTHASH_DETAIL_STATIC_ASSERT(Capacity > 0,
                                 a_map_needs_room_for_at_least_one_entry);

  typedef detail::key_argument<Key> key_argument;
  typedef detail::map_layout<Pointee, Capacity, Key> layout;
  typedef typename layout::link link;
  typedef typename layout::count count;
  typedef typename layout::storage::slot slot;

public:
  typedef Key key_type;
  typedef Pointee *mapped_type;
  typedef unsigned size_type;
  typedef detail::map_entry<Pointee, Key> value_type;
  typedef detail::map_iterator<value_type, value_type> iterator;
  typedef detail::map_iterator<value_type, const value_type> const_iterator;

  CONSTHASH_DETAIL_CONSTEXPR11 HashMap()
      : slots_(), size_(), last_used_(), first_free_(), heads_() {}

  // Null when the key is absent.
  Pointee *find(key_argument key) const {
    const slot *const found = self().slot_of(key.value);
    return found ? found->value : CONSTHASH_DETAIL_NULL;
  }
  bool contains(key_argument key) const {
    return find(key) != CONSTHASH_DETAIL_NULL;
  }

  // The key must be new, and there must be room.
  void insert(key_argument key, Pointee *value) {
    const bool key_is_new = !contains(key);
    CONSTHASH_ASSERT(key_is_new);
    if (is_storable(value) && key_is_new)
      add(key.value, value);
  }

  // False, and no change, when the key is present or the map is full.
  bool try_insert(key_argument key, Pointee *value) {
    if (!is_storable(value) || full() || contains(key))
      return false;
    add(key.value, value);
    return true;
  }

  // A new key needs room; a present one does not.
  void insert_or_assign(key_argument key, Pointee *value) {
    if (!is_storable(value))
      return;
    slot *const found = slot_of(key.value);
    if (found && found->value)
      found->value = value;
    else
      add(key.value, value);
  }

  // False when the key is absent. Other entries do not move.
  bool erase(key_argument key) {
    link *from = &heads_[layout::head_of(key.value)];
    for (consthash_size_t i; Capacity > 1 && (i = *from) != 0;
         from = &slots_.next(i)) {
      if (CONSTHASH_DETAIL_LIKELY(slots_[i].key == key.value)) {
        *from = slots_.next(i);
        slots_.next(i) = static_cast<link>(first_free_);
        first_free_ = static_cast<count>(i);
        return vacate(i);
      }
    }
    return slots_[0].key == key.value && slots_[0].value && vacate(0);
  }

  // Returns the next entry.
  iterator erase(iterator position) { return erase(const_iterator(position)); }
  iterator erase(const_iterator position) {
    const bool points_at_an_entry = position != end() && position->second;
    CONSTHASH_ASSERT(points_at_an_entry);
    if (!points_at_an_entry)
      return end();
    erase(position->first);
    return iterator_from(&*position);
  }

  void clear() {
    for (consthash_size_t i = 0; i <= last_used_;
         i += layout::storage::link_scale) {
      heads_[layout::head_of(slots_[i].key)] = 0;
      slots_[i].value = CONSTHASH_DETAIL_NULL;
    }
    size_ = last_used_ = first_free_ = 0;
  }

  unsigned size() const { return size_; }
  static CONSTHASH_DETAIL_CONSTEXPR11 unsigned max_size() { return Capacity; }
  bool empty() const { return size_ == 0; }
  bool full() const { return size_ == Capacity; }

  iterator begin() { return iterator_from(&slots_[0]); }
  iterator end() { return iterator(); }
  const_iterator begin() const { return self().begin(); }
  const_iterator end() const { return const_iterator(); }

private:
  CONSTHASH_DETAIL_STATIC_ASSERT(sizeof(slot) == sizeof(value_type),
                                 an_iterator_walks_the_slots_as_entries);

  // Lets a const member call one that is not const but writes nothing.
  HashMap &self() const { return const_cast<HashMap &>(*this); }

  static bool is_storable(Pointee *value) {
    const bool value_is_not_null = value != CONSTHASH_DETAIL_NULL;
    CONSTHASH_ASSERT(value_is_not_null);
    return value_is_not_null;
  }

  // Null if no slot has the key. A free slot 0 still has the key that it last
  // held, so the caller must also look at the value.
  slot *slot_of(Key key) {
    for (consthash_size_t i = heads_[layout::head_of(key)];;) {
      if (CONSTHASH_DETAIL_OFTEN(slots_[i].key == key))
        return &slots_[i];
      i = slots_.next(i);
      if (CONSTHASH_DETAIL_LIKELY(i == 0) &&
          CONSTHASH_DETAIL_LIKELY(slots_[0].key != key))
        return CONSTHASH_DETAIL_NULL;
    }
  }

  // The key is known to be new. It gets slot 0 if that is free, or else a slot
  // that was freed, or else the first that has never been used.
  void add(Key key, Pointee *value) {
    const bool map_has_room = !full();
    CONSTHASH_ASSERT(map_has_room);
    if (!map_has_room)
      return;
    consthash_size_t i = 0;
    if (Capacity > 1 && CONSTHASH_DETAIL_LIKELY(slots_[0].value)) {
      i = first_free_;
      if (CONSTHASH_DETAIL_LIKELY(i))
        first_free_ = slots_.next(i);
      else
        i = last_used_ =
            static_cast<count>(last_used_ + layout::storage::link_scale);
      link &head = heads_[layout::head_of(key)];
      slots_.next(i) = head;
      head = static_cast<link>(i);
    }
    slots_[i].key = key;
    slots_[i].value = value;
    ++size_;
  }

  bool vacate(consthash_size_t i) {
    slots_[i].value = CONSTHASH_DETAIL_NULL;
    --size_;
    return true;
  }

  // The first entry at `place` or after it.
  iterator iterator_from(const void *place) {
    void *const end = &slots_[last_used_] + 1;
    return iterator(static_cast<value_type *>(const_cast<void *>(place)),
                    static_cast<value_type *>(end));
  }

  typename layout::storage slots_;
  count size_;
  count last_used_;  // The link to the furthest slot that has held an entry.
  count first_free_; // The head of the chain of freed slots.
  link heads_[layout::heads];
};

} // namespace consthash

CONSTHASH_DETAIL_POP_WARNINGS

#endif
#endif

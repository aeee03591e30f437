// The map's entries as users see them, and the walk over them.
#ifndef CONSTHASH_DETAIL_MAP_ITERATOR_H
#define CONSTHASH_DETAIL_MAP_ITERATOR_H

#include "platform.h"

namespace consthash {
namespace detail {

// A slot, as users see it. The map cannot store these, since a const key would
// keep it from being assigned, and a slot from being used again.
#ifdef CONSTHASH_DETAIL_ENTRY_IS_PAIR
template <class Pointee, class Key>
using map_entry = std::pair<const Key, Pointee *>;
#else
template <class Pointee, class Key>
struct CONSTHASH_DETAIL_MAY_ALIAS map_entry {
  const Key first;
  Pointee *second;
};
#endif

// Entry is Value or const Value. Every iterator that has run out is null, so
// end() stays the same whatever is inserted or erased.
template <class Value, class Entry> class map_iterator {
public:
  typedef Value value_type;
  typedef Entry &reference;
  typedef Entry *pointer;
#ifdef CONSTHASH_DETAIL_HAS_ITERATOR_TAGS
  typedef std::ptrdiff_t difference_type;
  typedef std::forward_iterator_tag iterator_category;
#endif

  map_iterator() : entry_(), end_() {}
  map_iterator(Entry *from, Entry *end) : entry_(from), end_(end) {
    skip_free();
  }
  template <class Mutable>
  map_iterator(const map_iterator<Mutable, Mutable> &other)
      : entry_(other.entry_), end_(other.end_) {}

  Entry &operator*() const { return *entry_; }
  Entry *operator->() const { return entry_; }

  map_iterator &operator++() {
    ++entry_;
    skip_free();
    return *this;
  }
  map_iterator operator++(int) {
    const map_iterator before = *this;
    ++*this;
    return before;
  }

  template <class Other>
  bool operator==(const map_iterator<Value, Other> &other) const {
    return entry_ == other.entry_;
  }
  template <class Other>
  bool operator!=(const map_iterator<Value, Other> &other) const {
    return entry_ != other.entry_;
  }

private:
  template <class, class> friend class map_iterator;

  void skip_free() {
    for (; entry_ != end_; ++entry_)
      if (entry_->second)
        return;
    entry_ = CONSTHASH_DETAIL_NULL;
  }

  Entry *entry_;
  Entry *end_;
};

} // namespace detail
} // namespace consthash

#endif

/* A table from names to values that the compiler builds, for read-only memory.
 *
 *   constexpr auto damage = consthash::make_table<int>(
 *       {{HASH("sword"), 12}, {HASH("axe"), 15}});
 *   const int *found = damage.find(id);
 */
#ifndef CONSTHASH_TABLE_H
#define CONSTHASH_TABLE_H

#include "consthash.h"

#if CONSTHASH_DETAIL_CONSTEXPR < 2014 && CONSTHASH_DETAIL_CXX < 201402L
#error "<consthash/table.h> needs C++14"
#else

CONSTHASH_DETAIL_PUSH_WARNINGS

#include "detail/table/indices.h"
#include "detail/table/perfect_hash.h"

// A value may overload `&`.
#if defined(__clang__) || defined(_MSC_VER) ||                                 \
    (defined(__GNUC__) && __GNUC__ >= 7)
#define CONSTHASH_DETAIL_ADDRESS __builtin_addressof
#else
#define CONSTHASH_DETAIL_ADDRESS &
#endif

namespace consthash {

template <class Value, class Key = consthash_t> struct TableEntry {
  Key first;
  Value second;
};

// The entries in the order that they were given, and a perfect hash that leads
// from a key to its entry. make_table builds one.
template <class Value, unsigned Size, class Key = consthash_t> class Table {
  static_assert(Size - 1 < 65536, "a table has from 1 to 65,536 entries");

public:
  using key_type = Key;
  using mapped_type = Value;
  using size_type = unsigned;
  using value_type = TableEntry<Value, Key>;
  using const_iterator = const value_type *;
  using iterator = const_iterator;

  // These two are for make_table. A loop compiles soonest, but needs a Value
  // that can be made empty and then assigned.
  constexpr Table(const value_type *entries, detail::indices<>)
      : entries_{}, hash_(entries) {
    for (unsigned i = 0; i != Size; ++i)
      entries_[i] = entries[i];
  }
  // This moves each entry, or copies it if it is const.
  template <class Entry, unsigned... Indices>
  constexpr Table(Entry *entries, detail::indices<0, Indices...>)
      : entries_{static_cast<Entry &&>(entries[0]),
                 static_cast<Entry &&>(entries[Indices])...},
        hash_(entries) {}

  // Null when the key is absent.
  constexpr const Value *find(detail::key_argument<Key> key) const {
    const value_type &entry = only_candidate(key.value);
    return entry.first == key.value ? CONSTHASH_DETAIL_ADDRESS(entry.second)
                                    : nullptr;
  }
  constexpr bool contains(detail::key_argument<Key> key) const {
    return only_candidate(key.value).first == key.value;
  }

  constexpr unsigned size() const { return Size; }
  constexpr const_iterator begin() const { return entries_; }
  constexpr const_iterator end() const { return entries_ + Size; }

private:
  constexpr const value_type &only_candidate(Key key) const {
    using bits = typename detail::key_bits<Key>::type;
    return entries_[hash_.position_of(static_cast<bits>(key))];
  }

  value_type entries_[Size];
  detail::perfect_hash<Size> hash_;
};

// From a list in braces.
template <class Value, class Key = consthash_t, unsigned Size>
constexpr Table<Value, Size, Key>
make_table(TableEntry<Value, Key> (&&entries)[Size]) {
  return {entries, detail::indices_to_copy<TableEntry<Value, Key>, Size>()};
}

// From an array.
template <class Value, class Key = consthash_t, unsigned Size>
constexpr Table<Value, Size, Key>
make_table(const TableEntry<Value, Key> (&entries)[Size]) {
  return {entries, detail::indices_to_copy<TableEntry<Value, Key>, Size>()};
}

} // namespace consthash

CONSTHASH_DETAIL_POP_WARNINGS

#endif
#endif

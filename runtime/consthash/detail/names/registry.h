// The C++ part of names.h: typed ids, and names that arrive at run time.
#ifndef CONSTHASH_DETAIL_NAMES_REGISTRY_H
#define CONSTHASH_DETAIL_NAMES_REGISTRY_H

#include "../../map.h"

CONSTHASH_DETAIL_PUSH_WARNINGS

namespace consthash {
namespace detail {

// The functions for the width of Key.
template <class Key> struct of_width {
  typedef typename key_bits<Key>::type bits;

  static Key hash(const char *text, consthash_size_t size) {
    return static_cast<Key>(static_cast<bits>(
        sizeof(Key) == 8 ? consthash_detail_fnv64(text, size)
                         : consthash_detail_fnv32(text, size)));
  }

  static const char *embedded_name(Key id) {
    return sizeof(Key) == 8 ? consthash64_name(static_cast<consthash64_t>(id))
                            : consthash_name(static_cast<consthash_t>(id));
  }
};

// Whether `text`, which holds no NUL, is the C string `known`, or with
// `as_path` what HASH_PATH makes of it.
inline bool is_spelling(const char *text, consthash_size_t size,
                        const char *known, bool as_path) {
  for (; size != 0; --size, ++text, ++known)
    if (CONSTHASH_DETAIL_BYTE(*text) !=
        (as_path ? consthash_detail_path_byte(*known)
                 : CONSTHASH_DETAIL_BYTE(*known)))
      return false;
  return *known == 0;
}

} // namespace detail

// Keeps up to `Names` names in `Bytes` bytes, of which each takes its size and
// one more. All zeroes are an empty registry.
template <unsigned Names, consthash_size_t Bytes, class Key = consthash_t>
class NameRegistry {
  typedef detail::of_width<Key> functions;

public:
  struct Added {
    // The text's value, whether or not it was added.
    Key id;
    // The other name that has that value, or null.
    const char *collides_with;
    bool is_known;

    bool ok() const { return is_known; }
  };

  CONSTHASH_DETAIL_CONSTEXPR11 NameRegistry() : added_(), used_(), text_() {}

  Added add(const char *text, consthash_size_t size) {
    Added result = {functions::hash(text, size), CONSTHASH_DETAIL_NULL, false};
    // A C string could not stand for such a name.
    for (consthash_size_t i = 0; i != size; ++i)
      if (text[i] == 0)
        return result;

    const char *const added = added_.find(result.id);
    const char *const known =
        added ? added : functions::embedded_name(result.id);
    if (!known) {
      result.is_known = store(result.id, text, size);
    } else if (detail::is_spelling(text, size, known, false) ||
               (!added && detail::is_spelling(text, size, known, true))) {
      result.is_known = true;
    } else {
      result.collides_with = known;
    }
    return result;
  }

  Added add(const char *text) {
    consthash_size_t size = 0;
    while (text[size] != 0)
      ++size;
    return add(text, size);
  }

  // Anything with data() and size().
  template <class Text>
  typename detail::if_class<Added, int Text::*>::type add(const Text &text) {
    return add(text.data(), static_cast<consthash_size_t>(text.size()));
  }

  // Null when the value is neither added nor embedded.
  const char *name(detail::key_argument<Key> id) const {
    const char *const added = added_.find(id);
    return added ? added : functions::embedded_name(id.value);
  }

private:
  // A copy's map would point into the original's text.
  NameRegistry(const NameRegistry &);
  NameRegistry &operator=(const NameRegistry &);

  // False when there is no room.
  bool store(Key id, const char *text, consthash_size_t size) {
    if (size >= Bytes - used_ || !added_.try_insert(id, text_ + used_))
      return false;
    for (consthash_size_t i = 0; i != size; ++i)
      text_[used_ + i] = text[i];
    // The byte after it is still zero.
    used_ += size + 1;
    return true;
  }

  HashMap<const char, Names, Key> added_;
  consthash_size_t used_;
  char text_[Bytes];
};

} // namespace consthash

// For an `enum class Sound : consthash_t`, or one of 64 bits. Either function
// looks among the names of the enumeration's own width.
#if CONSTHASH_DETAIL_CONSTEXPR
template <class Id,
          typename consthash::detail::unless<!__is_enum(Id)>::type = 0>
const char *consthash_name(Id id) {
  return consthash::detail::of_width<Id>::embedded_name(id);
}
template <class Id,
          typename consthash::detail::unless<!__is_enum(Id)>::type = 0>
const char *consthash64_name(Id id) {
  return consthash::detail::of_width<Id>::embedded_name(id);
}
#endif

CONSTHASH_DETAIL_POP_WARNINGS

#endif

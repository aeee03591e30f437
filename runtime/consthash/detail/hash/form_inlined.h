// For C++ on the Sifteo SDK's Clang 3.0, which never folds "abc"[i] itself. Its
// linker folds straight-line code but gives up on a loop, so templates lay out
// one step for each byte, once for each length.
#ifndef CONSTHASH_DETAIL_HASH_FORM_INLINED_H
#define CONSTHASH_DETAIL_HASH_FORM_INLINED_H

#include "functions.h"
#include "refusals.h"

#define CONSTHASH_DETAIL_INLINED                                               \
  static inline __attribute__((__always_inline__, __nodebug__))

extern "C++" {
namespace consthash {
namespace detail {

template <consthash_size_t Size> struct steps {
  typedef steps<Size / 2> head;
  typedef steps<Size - Size / 2> tail;

  template <class Hash, Hash Prime, bool Path>
  CONSTHASH_DETAIL_INLINED Hash fnv(Hash hash, const char *text) {
    return tail::template fnv<Hash, Prime, Path>(
        head::template fnv<Hash, Prime, Path>(hash, text), text + Size / 2);
  }

  CONSTHASH_DETAIL_INLINED consthash_t shift5(const char *text) {
    return steps<(Size < CONSTHASH_DETAIL_SHIFT5_REACH
                      ? Size
                      : CONSTHASH_DETAIL_SHIFT5_REACH) -
                 1>::shift5(text + 1) *
               32U +
           CONSTHASH_DETAIL_BYTE(*text);
  }
};

template <> struct steps<1> {
  template <class Hash, Hash Prime, bool Path>
  CONSTHASH_DETAIL_INLINED Hash fnv(Hash hash, const char *text) {
    return (hash ^ (Path ? CONSTHASH_DETAIL_PATH_BYTE(*text)
                         : CONSTHASH_DETAIL_BYTE(*text))) *
           Prime;
  }

  CONSTHASH_DETAIL_INLINED consthash_t shift5(const char *text) {
    return CONSTHASH_DETAIL_BYTE(*text);
  }
};

template <> struct steps<0> {
  template <class Hash, Hash, bool>
  CONSTHASH_DETAIL_INLINED Hash fnv(Hash hash, const char *) {
    return hash;
  }

  CONSTHASH_DETAIL_INLINED consthash_t shift5(const char *) { return 0; }
};

} // namespace detail
} // namespace consthash
}

#define CONSTHASH_DETAIL_STEPS(s)                                              \
  ::consthash::detail::steps<sizeof(s) - CONSTHASH_DETAIL_ACCEPT(s)>
#define CONSTHASH_DETAIL_FNV(type, bits, path, s)                              \
  (CONSTHASH_DETAIL_STEPS(s)::fnv<type, CONSTHASH_DETAIL_PRIME##bits, path>(   \
      CONSTHASH_DETAIL_BASIS##bits, s))

#define CONSTHASH_DETAIL_FORM(algorithm, s) CONSTHASH_DETAIL_FORM_##algorithm(s)
#define CONSTHASH_DETAIL_FORM_fnv32(s)                                         \
  CONSTHASH_DETAIL_FNV(consthash_t, 32, false, s)
#define CONSTHASH_DETAIL_FORM_fnv64(s)                                         \
  CONSTHASH_DETAIL_FNV(consthash64_t, 64, false, s)
#define CONSTHASH_DETAIL_FORM_path32(s)                                        \
  CONSTHASH_DETAIL_FNV(consthash_t, 32, true, s)
#define CONSTHASH_DETAIL_FORM_path64(s)                                        \
  CONSTHASH_DETAIL_FNV(consthash64_t, 64, true, s)
#define CONSTHASH_DETAIL_FORM_shift5(s) (CONSTHASH_DETAIL_STEPS(s)::shift5(s))

#endif

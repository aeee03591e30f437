// The little that the containers would take from <type_traits> and C++11.
#ifndef CONSTHASH_DETAIL_TRAITS_H
#define CONSTHASH_DETAIL_TRAITS_H

#include "config.h"

// STATIC_ASSERT stops the build, and prints `name`, unless the condition holds.
#if CONSTHASH_DETAIL_CONSTEXPR
#define CONSTHASH_DETAIL_CONSTEXPR11 constexpr
#define CONSTHASH_DETAIL_STATIC_ASSERT(condition, name)                        \
  static_assert(condition, #name)
#else
#define CONSTHASH_DETAIL_CONSTEXPR11
#define CONSTHASH_DETAIL_STATIC_ASSERT(condition, name)                        \
  struct name##_check {                                                        \
    unsigned name : (condition) ? 1U : 0U;                                     \
  };                                                                           \
  enum { name##_size = sizeof(name##_check) }
#endif

namespace consthash {
namespace detail {

template <bool Condition, class Then, class Else> struct choose {
  typedef Then type;
};
template <class Then, class Else> struct choose<false, Then, Else> {
  typedef Else type;
};

template <consthash_t Largest> struct narrowest_unsigned {
  typedef typename choose<Largest <= 0xff, unsigned char,
                          typename choose<Largest <= 0xffff, unsigned short,
                                          consthash_t>::type>::type type;
};

template <consthash_size_t Value> struct floor_log2 {
  static const unsigned value = 1 + floor_log2<Value / 2>::value;
};
template <> struct floor_log2<0> { static const unsigned value = 0; };
template <> struct floor_log2<1> : floor_log2<0> {};

} // namespace detail
} // namespace consthash

#endif

// What the map takes from the language and the platform, where they have it.
#ifndef CONSTHASH_DETAIL_MAP_PLATFORM_H
#define CONSTHASH_DETAIL_MAP_PLATFORM_H

#include "../config.h"

// Embedded compilers call themselves hosted with or without a library.
#ifdef __has_include
#if __STDC_HOSTED__ && __has_include(<assert.h>)
#define CONSTHASH_DETAIL_HAS_ASSERT
#elif __has_include(<sifteo.h>)
#define CONSTHASH_DETAIL_HAS_SIFTEO
#endif
// The map needs one tag from <iterator>. In libstdc++, the part that has it
// compiles far sooner than the whole.
#if __STDC_HOSTED__ && __has_include(<bits/stl_iterator_base_types.h>)
#include <bits/stl_iterator_base_types.h>
#define CONSTHASH_DETAIL_HAS_ITERATOR_TAGS
#elif __STDC_HOSTED__ && __has_include(<iterator>)
#include <iterator>
#define CONSTHASH_DETAIL_HAS_ITERATOR_TAGS
#endif
#elif __STDC_HOSTED__
#define CONSTHASH_DETAIL_HAS_ASSERT
#endif

#ifndef CONSTHASH_ASSERT
#if defined(CONSTHASH_DETAIL_HAS_SIFTEO)
#include <sifteo/macros.h>
#define CONSTHASH_ASSERT(condition) ASSERT(condition)
#elif defined(CONSTHASH_DETAIL_HAS_ASSERT)
#include <assert.h>
#define CONSTHASH_ASSERT(condition) assert(condition)
#else
#define CONSTHASH_ASSERT(condition)
#endif
#endif

// REQUIRE stops the build, and prints `name`, unless the condition holds.
#if CONSTHASH_DETAIL_CONSTEXPR
#define CONSTHASH_DETAIL_MAP_CONSTEXPR constexpr
#define CONSTHASH_DETAIL_MAP_NULL nullptr
#define CONSTHASH_DETAIL_MAP_REQUIRE(condition, name)                          \
  static_assert(condition, #name)
#else
#define CONSTHASH_DETAIL_MAP_CONSTEXPR
#define CONSTHASH_DETAIL_MAP_NULL 0
#define CONSTHASH_DETAIL_MAP_REQUIRE(condition, name)                          \
  struct name##_check {                                                        \
    unsigned name : (condition) ? 1U : 0U;                                     \
  };                                                                           \
  enum { name##_size = sizeof(name##_check) }
#endif

#ifdef __GNUC__
#define CONSTHASH_DETAIL_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define CONSTHASH_DETAIL_MAY_ALIAS __attribute__((__may_alias__))
#else
#define CONSTHASH_DETAIL_LIKELY(condition) (condition)
#define CONSTHASH_DETAIL_MAY_ALIAS
#endif

// Lays out the code for a branch that is taken more often than not.
#ifdef __has_builtin
#if __has_builtin(__builtin_expect_with_probability)
#define CONSTHASH_DETAIL_OFTEN(condition)                                      \
  __builtin_expect_with_probability(condition, 1, 0.6)
#endif
#endif
#ifndef CONSTHASH_DETAIL_OFTEN
#define CONSTHASH_DETAIL_OFTEN(condition) (condition)
#endif

#endif

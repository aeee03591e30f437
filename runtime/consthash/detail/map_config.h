// What the map takes from the language and the platform, where they have it.
#ifndef CONSTHASH_DETAIL_MAP_CONFIG_H
#define CONSTHASH_DETAIL_MAP_CONFIG_H

// Embedded compilers call themselves hosted with or without a library.
#ifdef __has_include
#if __STDC_HOSTED__ && __has_include(<assert.h>)
#define CONSTHASH_DETAIL_HAS_ASSERT
#elif __has_include(<sifteo.h>)
#define CONSTHASH_DETAIL_HAS_SIFTEO
#endif
#if __STDC_HOSTED__ && __has_include(<iterator>)
#define CONSTHASH_DETAIL_HAS_ITERATOR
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

#if __cplusplus >= 201103L || defined(_MSC_VER)
#define CONSTHASH_DETAIL_MAP_CONSTEXPR constexpr
#define CONSTHASH_DETAIL_MAP_NULL nullptr
#define CONSTHASH_DETAIL_MAP_REQUIRE(condition, name)                          \
  static_assert(condition, #name)
#else
#define CONSTHASH_DETAIL_MAP_CONSTEXPR
#define CONSTHASH_DETAIL_MAP_NULL 0
#define CONSTHASH_DETAIL_MAP_REQUIRE(condition, name)                          \
  struct name##_check {                                                        \
    char name[(condition) ? 1 : -1];                                           \
  }
#endif

#ifdef __GNUC__
#define CONSTHASH_DETAIL_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define CONSTHASH_DETAIL_MAY_ALIAS __attribute__((__may_alias__))
#else
#define CONSTHASH_DETAIL_LIKELY(condition) (condition)
#define CONSTHASH_DETAIL_MAY_ALIAS
#endif

#if defined(__clang__) && __clang_major__ >= 4
#define CONSTHASH_DETAIL_MAP_WRAPS                                             \
  __attribute__((__no_sanitize__("unsigned-integer-overflow")))
#else
#define CONSTHASH_DETAIL_MAP_WRAPS
#endif

#endif

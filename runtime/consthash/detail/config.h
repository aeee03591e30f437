/* The value types and what differs between languages, spelled without a
 * standard header, since the Sifteo SDK has none. */
#ifndef CONSTHASH_DETAIL_CONFIG_H
#define CONSTHASH_DETAIL_CONFIG_H

/* The year and month of the C++ standard in use, or 0 in C. */
#if defined(_MSVC_LANG) && !defined(__clang__)
#define CONSTHASH_DETAIL_CXX _MSVC_LANG
#elif defined(__cplusplus)
#define CONSTHASH_DETAIL_CXX __cplusplus
#else
#define CONSTHASH_DETAIL_CXX 0
#endif

/* The year of the rules for constexpr, or 0. The standard's date does not tell:
 * Clang 3.0 claims C++11 without having constexpr. */
#if defined(__cpp_constexpr) && __cpp_constexpr >= 201304L
#define CONSTHASH_DETAIL_CONSTEXPR 2014
#elif defined(__cpp_constexpr) ||                                              \
    (defined(__cplusplus) && defined(_MSC_VER) && _MSC_VER >= 1900 &&          \
     !defined(__clang__))
#define CONSTHASH_DETAIL_CONSTEXPR 2011
#else
#define CONSTHASH_DETAIL_CONSTEXPR 0
#endif

/* C89 and C++98 warn that one of the types below is a long long. */
#if CONSTHASH_DETAIL_CXX < 201103L && (defined(__GNUC__) || defined(__clang__))
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wlong-long"
#endif

/* The very types that <stdint.h> calls uint32_t and uint64_t, which are also
 * the types that the plugin gives its numbers. */
#if defined(__UINT32_TYPE__) && defined(__UINT64_TYPE__)
typedef __UINT32_TYPE__ consthash_t;
typedef __UINT64_TYPE__ consthash64_t;
#elif defined(__clang__) || defined(__TINYC__) || defined(_MSC_VER)
typedef unsigned int consthash_t;
#if defined(__LP64__) && !defined(__APPLE__)
typedef unsigned long consthash64_t;
#else
typedef unsigned long long consthash64_t;
#endif
#else
#include <stdint.h>
typedef uint32_t consthash_t;
typedef uint64_t consthash64_t;
#endif

#ifdef __SIZE_TYPE__
typedef __SIZE_TYPE__ consthash_size_t;
#else
#include <stddef.h>
typedef size_t consthash_size_t;
#endif

#if CONSTHASH_DETAIL_CXX < 201103L && (defined(__GNUC__) || defined(__clang__))
#pragma GCC diagnostic pop
#endif

/* A cast in either language: CONSTHASH_DETAIL_AS(type)(value). */
#ifdef __cplusplus
#define CONSTHASH_DETAIL_AS(type) static_cast<type>
#else
#define CONSTHASH_DETAIL_AS(type) (type)
#endif

#if CONSTHASH_DETAIL_CONSTEXPR
#define CONSTHASH_DETAIL_NULL nullptr
#else
#define CONSTHASH_DETAIL_NULL 0
#endif

/* A 64-bit number from its halves: eight hex digits each, with no 0x. C89 and
 * C++98 have no literal that is wider than a long. */
#if defined(__LP64__) || CONSTHASH_DETAIL_CXX >= 201103L ||                    \
    (defined(__STDC_VERSION__) && __STDC_VERSION__ >= 199901L)
#define CONSTHASH_DETAIL_U64(high, low) 0x##high##low##U
#else
#define CONSTHASH_DETAIL_U64(high, low)                                        \
  (CONSTHASH_DETAIL_AS(consthash64_t)(0x##high##U) << 32 | 0x##low##U)
#endif

#define CONSTHASH_DETAIL_BASIS32 0x811c9dc5U
#define CONSTHASH_DETAIL_PRIME32 0x01000193U
#define CONSTHASH_DETAIL_BASIS64 CONSTHASH_DETAIL_U64(cbf29ce4, 84222325)
#define CONSTHASH_DETAIL_PRIME64 CONSTHASH_DETAIL_U64(00000100, 000001b3)

/* What a character adds to a hash, as it is and as part of a path, where 65 to
 * 90 (A to Z) gain 32 and 92 (backslash) becomes 47 (slash). There is no
 * comparison, which Clang would call tautological for a known character. */
#define CONSTHASH_DETAIL_BYTE CONSTHASH_DETAIL_AS(unsigned char)
#define CONSTHASH_DETAIL_PATH_BYTE(c)                                          \
  CONSTHASH_DETAIL_BYTE((c) + !(CONSTHASH_DETAIL_BYTE((c)-65) / 26) * 32 -     \
                        !((c)-92) * 45)

/* Hashing wraps on purpose, which -fsanitize=integer would report. */
#if defined(__clang__) && defined(__has_attribute)
#if __has_attribute(__no_sanitize__)
#define CONSTHASH_DETAIL_WRAPS                                                 \
  __attribute__((__no_sanitize__("unsigned-integer-overflow")))
#endif
#endif
#ifndef CONSTHASH_DETAIL_WRAPS
#define CONSTHASH_DETAIL_WRAPS
#endif

/* Between these, Clang's -Weverything is quiet about what portable containers
 * have to do. The first two warnings are how Clang 3.0 and later ones say that
 * they do not know one of the others. */
#ifdef __clang__
/* clang-format off */
#define CONSTHASH_DETAIL_PUSH_WARNINGS                                         \
  _Pragma("clang diagnostic push")                                             \
  _Pragma("clang diagnostic ignored \"-Wunknown-pragmas\"")                    \
  _Pragma("clang diagnostic ignored \"-Wunknown-warning-option\"")             \
  _Pragma("clang diagnostic ignored \"-Wc++98-compat-pedantic\"")              \
  _Pragma("clang diagnostic ignored \"-Wpadded\"")                             \
  _Pragma("clang diagnostic ignored \"-Wunnamed-type-template-args\"")         \
  _Pragma("clang diagnostic ignored \"-Wunsafe-buffer-usage\"")
/* clang-format on */
#define CONSTHASH_DETAIL_POP_WARNINGS _Pragma("clang diagnostic pop")
#else
#define CONSTHASH_DETAIL_PUSH_WARNINGS
#define CONSTHASH_DETAIL_POP_WARNINGS
#endif

/* MSVC reports, at each use, a constant that wraps and a type in a sizeof. */
#if defined(_MSC_VER) && !defined(__clang__)
#define CONSTHASH_DETAIL_QUIET __pragma(warning(suppress : 4116 4307))
#else
#define CONSTHASH_DETAIL_QUIET
#endif

#if CONSTHASH_DETAIL_CONSTEXPR >= 2014
#define CONSTHASH_DETAIL_FUNCTION constexpr inline
#elif defined(__cplusplus) || defined(__SDCC)
/* SDCC always inlines, and would emit a static function even if unused. */
#define CONSTHASH_DETAIL_FUNCTION inline
#elif defined(__GNUC__) || defined(__TINYC__) || defined(_MSC_VER)
#define CONSTHASH_DETAIL_FUNCTION static __inline
#elif defined(__STDC_VERSION__) && __STDC_VERSION__ >= 199901L
#define CONSTHASH_DETAIL_FUNCTION static inline
#else
#define CONSTHASH_DETAIL_FUNCTION static
#endif

#endif

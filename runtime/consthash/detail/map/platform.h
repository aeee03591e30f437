// What the map takes from the language and the platform, where they have it.
#ifndef CONSTHASH_DETAIL_MAP_PLATFORM_H
#define CONSTHASH_DETAIL_MAP_PLATFORM_H

#include "../traits.h"

// Embedded compilers say that they are hosted whether or not they have a
// library, so each header is looked for too.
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

#ifdef __GNUC__
#define CONSTHASH_DETAIL_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define CONSTHASH_DETAIL_MAY_ALIAS __attribute__((__may_alias__))
#else
#define CONSTHASH_DETAIL_LIKELY(condition) (condition)
#define CONSTHASH_DETAIL_MAY_ALIAS
#endif

// Users see a slot as an entry, which is another type with the same layout. One
// of the two must tell the optimiser that it may share its bytes with the
// other. std::views::keys and values take no entry but a std::pair, which
// cannot tell it, so where they exist the slot does.
#if CONSTHASH_DETAIL_CXX >= 202002L &&                                         \
    defined(CONSTHASH_DETAIL_HAS_ITERATOR_TAGS)
#include <utility>
#define CONSTHASH_DETAIL_ENTRY_IS_PAIR
#define CONSTHASH_DETAIL_SLOT_ALIASING CONSTHASH_DETAIL_MAY_ALIAS
#else
#define CONSTHASH_DETAIL_SLOT_ALIASING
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

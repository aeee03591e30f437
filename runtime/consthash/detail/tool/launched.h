/* The macros while `consthash launch` compiles. Its temporary header,
 * consthash-values.h, defines each key that the preprocessor showed it as a
 * call of CONSTHASH_DETAIL_VALUE32 or CONSTHASH_DETAIL_VALUE64.
 *
 * After a precompiled header, launch includes this again, for the values of the
 * source's own names. */

#if defined(__GNUC__) && !defined(__TINYC__)
#pragma GCC system_header
#endif

/* A tool such as clang-tidy may replay a command that Bear saw launch run. The
 * values are gone by then, so it gets the usual macros. */
#if defined(__clang__) && defined(__has_include)
#if !__has_include(<consthash-values.h>)
#undef CONSTHASH_DETAIL_LAUNCH
#endif
#endif

#if defined(CONSTHASH_DETAIL_LAUNCH) && !defined(CONSTHASH_DETAIL_MARK)
#ifndef CONSTHASH_DETAIL_TOOL_LAUNCHED_H
#define CONSTHASH_DETAIL_TOOL_LAUNCHED_H

#include "../hash/refusals.h"
#include "site.h"

/* A key with no value stays a call, whose undeclared argument is an error. */
#define CONSTHASH_DETAIL_USE(a, depth, line, s)                                \
  (__extension__ a##depth##_##line(                                            \
      s, consthash_launch_saw_no_name_here_when_it_preprocessed))

#define CONSTHASH_ALLOW_COLLISION(a, b) struct consthash_detail_allowed

/* A comparison of literals as an integer constant, which it is by itself only
 * from C++11 on. */
#if defined(__cpp_constexpr)
#define CONSTHASH_DETAIL_KNOWN(test) (test)
#elif defined(__cplusplus) && !defined(__clang__)
#define CONSTHASH_DETAIL_KNOWN(test) CONSTHASH_DETAIL_HOLDS(test)
#else
#define CONSTHASH_DETAIL_KNOWN(test) (__builtin_constant_p(test) ? (test) : 0)
#endif

#define CONSTHASH_DETAIL_IN_UTF8(s) CONSTHASH_DETAIL_REQUIRE_UNCONVERTED(s)

/* `value` if `seen`, and otherwise an error. At file scope tcc emits even a
 * literal that is only measured, so launch checks in a trial compile whose
 * output it drops. */
#if defined(__TINYC__) && !defined(CONSTHASH_DETAIL_TRIAL)
#define CONSTHASH_DETAIL_IF_SEEN(seen, value) (value)
#else
#define CONSTHASH_DETAIL_IF_SEEN(seen, value)                                   \
  (CONSTHASH_DETAIL_REQUIRE(                                                    \
       seen,                                                                    \
       consthash_launch_saw_another_name_or_character_set_when_it_preprocessed) \
       ? (value)                                                                \
       : 0)
#endif

/* The casts are spelled here, in a system header, so that no warning is about
 * them. */
#ifndef __cplusplus
#define CONSTHASH_DETAIL_VALUE(type, value) (type)(value)
#else
/* C++ spells an expression out in the symbol of a template whose signature has
 * it, but reduces a template argument or an array bound to its number. */
extern "C++" {
template <class Hash, Hash Value> struct consthash_detail_number {
  static const Hash value = Value;
};
}
#define CONSTHASH_DETAIL_VALUE(type, number)                                   \
  (type)::consthash_detail_number<type, number>::value
#endif

/* Quicker to compile than a class: an array, where one can be that long. GCC
 * has a quicker error too, a call that is no constant. No array is empty, so 0
 * is a length that the cast cuts down to it. */
#if defined(__cpp_constexpr) && defined(__LP64__) && !defined(__clang__) &&    \
    !defined(__EDG__)
extern "C++" {
template <consthash_t Value>
using consthash_detail_bytes = char[Value ? Value : 1UL << 32];
consthash_t
consthash_launch_saw_another_name_or_character_set_when_it_preprocessed();
}
#define CONSTHASH_DETAIL_VALUE32(seen, value)                                  \
  (consthash_t)sizeof(                                                         \
      ::consthash_detail_bytes<(                                               \
          seen                                                                 \
              ? value                                                          \
              : ::consthash_launch_saw_another_name_or_character_set_when_it_preprocessed())>)
#elif defined(__cplusplus) && defined(__LP64__)
#define CONSTHASH_DETAIL_VALUE32(seen, value)                                  \
  (consthash_t)sizeof(char[CONSTHASH_DETAIL_IF_SEEN(seen, value)])
#else
#define CONSTHASH_DETAIL_VALUE32(seen, value)                                  \
  CONSTHASH_DETAIL_VALUE(consthash_t, CONSTHASH_DETAIL_IF_SEEN(seen, value))
#endif
#define CONSTHASH_DETAIL_VALUE64(seen, value)                                  \
  CONSTHASH_DETAIL_VALUE(consthash64_t, CONSTHASH_DETAIL_IF_SEEN(seen, value))

/* The value of a key with several names. In __PRETTY_FUNCTION__ and debug
 * information Clang prints an expression as it was written, except for an array
 * bound. So the choice passes through those, in pieces that fit any target. */
#if defined(__cplusplus) && defined(__clang__)
#define CONSTHASH_DETAIL_PIECE(choice, shift)                                  \
  (consthash64_t)(                                                             \
      sizeof(char[((consthash64_t)(choice) >> shift & 0x1fff) + 1]) - 1)       \
      << shift
#define CONSTHASH_DETAIL_CHOSEN32(choice)                                      \
  (consthash_t)(CONSTHASH_DETAIL_PIECE(choice, 0) |                            \
                CONSTHASH_DETAIL_PIECE(choice, 13) |                           \
                CONSTHASH_DETAIL_PIECE(choice, 26))
#define CONSTHASH_DETAIL_CHOSEN64(choice)                                      \
  (CONSTHASH_DETAIL_PIECE(choice, 0) | CONSTHASH_DETAIL_PIECE(choice, 13) |    \
   CONSTHASH_DETAIL_PIECE(choice, 26) | CONSTHASH_DETAIL_PIECE(choice, 39) |   \
   CONSTHASH_DETAIL_PIECE(choice, 52))
#else
#define CONSTHASH_DETAIL_CHOSEN32(choice) choice
#define CONSTHASH_DETAIL_CHOSEN64(choice) choice
#endif

/* The flags of the link check's sections. mold overlooks a duplicate in a
 * section that it has collected as unused, so each must be one that is not
 * loaded or, since Clang loads all that are called .text, one that is retained.
 * Only Linux is sure to accept the ELF header that the latter brings. */
#if defined(__clang__) && __clang_major__ >= 13 && defined(__linux__)
#define CONSTHASH_DETAIL_SECTION_FLAGS "axGR"
#elif defined(__clang__)
#define CONSTHASH_DETAIL_SECTION_FLAGS "axG"
#else
#define CONSTHASH_DETAIL_SECTION_FLAGS "G"
#endif

#endif

#include <consthash-values.h>
#endif

/* For C and C++98: one flat expression, a step for each byte.
 *
 * Every step multiplies, and those past the end of the name take in a zero. A
 * power of the prime's inverse then undoes them, which costs less than a second
 * test in each step. The zeroes come from NULs joined to the name, or in GCC's
 * C from a test, which lets it drop those steps early. */
#ifndef CONSTHASH_DETAIL_HASH_FORM_LADDER_H
#define CONSTHASH_DETAIL_HASH_FORM_LADDER_H

#include "refusals.h"

/* Tells the ladder which of the two to use. */
#if defined(__GNUC__) && !defined(__clang__) && !defined(__EDG__) &&           \
    !defined(__cplusplus)
#define CONSTHASH_DETAIL_TESTED_STEPS
#endif

#ifdef CONSTHASH_LADDER
#include CONSTHASH_LADDER
#else
#include "ladder.h"
#endif

/* CONSTHASH_DETAIL_TYPED(type)(FOLD(FOLD(x))) is x. Clang evaluates the
 * argument of a builtin, even at -O0, and then takes it as an integer constant.
 * GCC would no longer take it in an initialiser. */
#if defined(__clang__) && __clang_major__ >= 5
#define CONSTHASH_DETAIL_TYPED(type) CONSTHASH_DETAIL_AS(type)
#define CONSTHASH_DETAIL_FOLD32 __builtin_bswap32
#define CONSTHASH_DETAIL_FOLD64 __builtin_bswap64
#else
#define CONSTHASH_DETAIL_TYPED(type)
#define CONSTHASH_DETAIL_FOLD32
#define CONSTHASH_DETAIL_FOLD64
#endif

/* These Clangs call even a constant index into a literal unsafe. */
#if defined(__clang__) && __clang_major__ >= 16 && __clang_major__ < 22
/* clang-format off */
#define CONSTHASH_DETAIL_BEGIN_QUIET _Pragma("clang diagnostic push")          \
  _Pragma("clang diagnostic ignored \"-Wunknown-warning-option\"")             \
  _Pragma("clang diagnostic ignored \"-Wunsafe-buffer-usage\"")
/* clang-format on */
#define CONSTHASH_DETAIL_END_QUIET _Pragma("clang diagnostic pop")
#else
#define CONSTHASH_DETAIL_BEGIN_QUIET CONSTHASH_DETAIL_QUIET
#define CONSTHASH_DETAIL_END_QUIET
#endif

#define CONSTHASH_DETAIL_REQUIRE_REACH(s)                                      \
  CONSTHASH_DETAIL_REQUIRE(                                                    \
      sizeof(s) - 1 <= CONSTHASH_DETAIL_LADDER_LENGTH,                         \
      consthash_name_is_too_long_use_the_plugin_or_consthash_launch_or_make_ladder)

/* The last factor is 1, and gives the product its type. */
#define CONSTHASH_DETAIL_FNV(type, bits, byte, s)                              \
  (CONSTHASH_DETAIL_BEGIN_QUIET CONSTHASH_DETAIL_TYPED(type)(                  \
      CONSTHASH_DETAIL_FOLD##bits(CONSTHASH_DETAIL_FOLD##bits(                 \
          CONSTHASH_DETAIL_LADDER(s CONSTHASH_DETAIL_PADDING, byte,            \
                                  CONSTHASH_DETAIL_BASIS##bits,                \
                                  CONSTHASH_DETAIL_PRIME##bits) *              \
          CONSTHASH_DETAIL_UNPAD##bits(sizeof(s)) *                            \
          CONSTHASH_DETAIL_AS(type)(CONSTHASH_DETAIL_ACCEPT(s) &&              \
                                    CONSTHASH_DETAIL_REQUIRE_REACH(s) != 0)))) \
       CONSTHASH_DETAIL_END_QUIET)

#define CONSTHASH_DETAIL_FORM(algorithm, s) CONSTHASH_DETAIL_FORM_##algorithm(s)
#define CONSTHASH_DETAIL_FORM_fnv32(s)                                         \
  CONSTHASH_DETAIL_FNV(consthash_t, 32, CONSTHASH_DETAIL_BYTE, s)
#define CONSTHASH_DETAIL_FORM_fnv64(s)                                         \
  CONSTHASH_DETAIL_FNV(consthash64_t, 64, CONSTHASH_DETAIL_BYTE, s)
#define CONSTHASH_DETAIL_FORM_path32(s)                                        \
  CONSTHASH_DETAIL_FNV(consthash_t, 32, CONSTHASH_DETAIL_PATH_BYTE, s)
#define CONSTHASH_DETAIL_FORM_path64(s)                                        \
  CONSTHASH_DETAIL_FNV(consthash64_t, 64, CONSTHASH_DETAIL_PATH_BYTE, s)

/* Only seven bytes count, so any length will do. */
#define CONSTHASH_DETAIL_TERM(s, i)                                            \
  (CONSTHASH_DETAIL_AS(consthash_t)(                                           \
       CONSTHASH_DETAIL_BYTE(s "\0\0\0\0\0\0"[i]))                             \
   << 5 * (i))
#define CONSTHASH_DETAIL_FORM_shift5(s)                                        \
  (CONSTHASH_DETAIL_BEGIN_QUIET CONSTHASH_DETAIL_TYPED(consthash_t)(           \
      CONSTHASH_DETAIL_FOLD32(CONSTHASH_DETAIL_FOLD32(                         \
          (CONSTHASH_DETAIL_TERM(s, 0) + CONSTHASH_DETAIL_TERM(s, 1) +         \
           CONSTHASH_DETAIL_TERM(s, 2) + CONSTHASH_DETAIL_TERM(s, 3) +         \
           CONSTHASH_DETAIL_TERM(s, 4) + CONSTHASH_DETAIL_TERM(s, 5) +         \
           CONSTHASH_DETAIL_TERM(s, 6)) *                                      \
          CONSTHASH_DETAIL_AS(consthash_t)(CONSTHASH_DETAIL_ACCEPT(s)))))      \
       CONSTHASH_DETAIL_END_QUIET)

#endif

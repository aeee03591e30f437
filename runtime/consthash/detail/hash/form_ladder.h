/* The form for C and C++98, which have no constexpr: the ladder.
 *
 * The ladder is one flat expression with a fixed number of steps, 64 as we ship
 * it. Step i is `hash = (hash ^ s[i]) * prime`. A shorter name is padded with
 * zeroes, so each step past its end only multiplies by the prime. The prime is
 * odd and so has an inverse modulo 2^32 and 2^64, and one last multiplication
 * by a power of that inverse undoes those steps. That compiles sooner than a
 * ladder in which every step asks whether to multiply.
 *
 * The zeroes are NULs joined to the literal. In GCC's C it is quicker for each
 * step to compare its index with the literal's size, so ladder.h has both. */
#ifndef CONSTHASH_DETAIL_HASH_FORM_LADDER_H
#define CONSTHASH_DETAIL_HASH_FORM_LADDER_H

#include "refusals.h"

/* Selects the steps that compare. */
#if defined(__GNUC__) && !defined(__clang__) && !defined(__EDG__) &&           \
    !defined(__cplusplus)
#define CONSTHASH_DETAIL_TESTED_STEPS
#endif

#ifdef CONSTHASH_LADDER
#include CONSTHASH_LADDER
#else
#include "ladder.h"
#endif

/* CONSTHASH_DETAIL_RESULT(type, bits, x) is `x`, made as constant as the
 * compiler allows.
 *
 * To Clang s[i] is no integer constant, but a call of a builtin is one if its
 * argument can be evaluated, even at -O0. Swapping the bytes twice is such a
 * call. GCC would no longer take it in an initialiser. */
#define CONSTHASH_DETAIL_EVALUATED(bits, x)                                    \
  __builtin_bswap##bits(__builtin_bswap##bits(x))
#if !defined(__clang__) || __clang_major__ < 5
#define CONSTHASH_DETAIL_RESULT(type, bits, x) (x)
#elif defined(__cplusplus)
#include "number.h"
#define CONSTHASH_DETAIL_RESULT(type, bits, x)                                 \
  CONSTHASH_DETAIL_NUMBER##bits(CONSTHASH_DETAIL_EVALUATED(bits, x))
#else
#define CONSTHASH_DETAIL_RESULT(type, bits, x)                                 \
  (type) CONSTHASH_DETAIL_EVALUATED(bits, x)
#endif

/* This is true. Where number.h cannot help, it keeps the ladder, and so the
 * name, out of symbols: offsetof has no spelling in one, so the compile fails.
 * That concerns templates in GCC's C++98, and the enable_if attribute in
 * Clang's C. */
#if defined(__cplusplus) ? defined(__GNUC__) && !defined(__clang__)            \
                         : defined(__clang__) && __clang_major__ >= 5
struct consthash_cannot_stand_in_this_signature {
  char first;
};
#define CONSTHASH_DETAIL_NOT_IN_A_SYMBOL                                       \
  !__builtin_offsetof(struct consthash_cannot_stand_in_this_signature, first)
#else
#define CONSTHASH_DETAIL_NOT_IN_A_SYMBOL 1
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

/* A factor of 1 that gives a product its type, and carries the checks. */
#define CONSTHASH_DETAIL_ONE(type, ok)                                         \
  CONSTHASH_DETAIL_AS(type)((ok) && CONSTHASH_DETAIL_NOT_IN_A_SYMBOL)

#define CONSTHASH_DETAIL_FNV(type, bits, byte, s)                              \
  (CONSTHASH_DETAIL_BEGIN_QUIET CONSTHASH_DETAIL_RESULT(                       \
      type, bits,                                                              \
      CONSTHASH_DETAIL_LADDER(                                                 \
          CONSTHASH_DETAIL_PREFIX s CONSTHASH_DETAIL_PADDING, byte,            \
          CONSTHASH_DETAIL_BASIS##bits, CONSTHASH_DETAIL_PRIME##bits) *        \
          CONSTHASH_DETAIL_UNPAD##bits(sizeof(s)) *                            \
          CONSTHASH_DETAIL_ONE(type, CONSTHASH_DETAIL_ACCEPT(s) &&             \
                                         CONSTHASH_DETAIL_REQUIRE_REACH(s) !=  \
                                             0)) CONSTHASH_DETAIL_END_QUIET)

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
       CONSTHASH_DETAIL_BYTE(CONSTHASH_DETAIL_PREFIX s "\0\0\0\0\0\0"[i]))     \
   << 5 * (i))
#define CONSTHASH_DETAIL_FORM_shift5(s)                                        \
  (CONSTHASH_DETAIL_BEGIN_QUIET CONSTHASH_DETAIL_RESULT(                       \
      consthash_t, 32,                                                         \
      (CONSTHASH_DETAIL_TERM(s, 0) + CONSTHASH_DETAIL_TERM(s, 1) +             \
       CONSTHASH_DETAIL_TERM(s, 2) + CONSTHASH_DETAIL_TERM(s, 3) +             \
       CONSTHASH_DETAIL_TERM(s, 4) + CONSTHASH_DETAIL_TERM(s, 5) +             \
       CONSTHASH_DETAIL_TERM(s, 6)) *                                          \
          CONSTHASH_DETAIL_ONE(consthash_t, CONSTHASH_DETAIL_ACCEPT(s)))       \
       CONSTHASH_DETAIL_END_QUIET)

#endif

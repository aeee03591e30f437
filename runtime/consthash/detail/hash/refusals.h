/* What the plugin refuses, as far as the language can say it. */
#ifndef CONSTHASH_DETAIL_HASH_REFUSALS_H
#define CONSTHASH_DETAIL_HASH_REFUSALS_H

#include "charset.h"

/* True for characters of one byte. It compiles only for a literal, since
 * nothing else stands alone, has quotes on both sides and then has an address.
 */
#define CONSTHASH_DETAIL_NARROW(s) (sizeof(*(s)) + sizeof(**(&"" s "")) == 2)

/* A positive integer constant if `ok`, or else an error that prints the
 * identifier `why`. These dialects have no static assertion that can stand in
 * an expression, and tcc and MSVC print the name only of a bit-field. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#if defined(__cplusplus) || (defined(__GNUC__) && !defined(__TINYC__))
#define CONSTHASH_DETAIL_REQUIRE(ok, why)                                      \
  sizeof(void (*)(char why[(ok) ? 1 : -1]))
#else
#define CONSTHASH_DETAIL_REQUIRE(ok, why)                                      \
  sizeof(struct { unsigned why : (ok) ? 1 : 0; })
#endif
/* NOLINTEND(bugprone-macro-parentheses) */

/* Positive integer constants, or errors. */
#define CONSTHASH_DETAIL_REQUIRE_NARROW(s)                                     \
  CONSTHASH_DETAIL_REQUIRE(                                                    \
      CONSTHASH_DETAIL_NARROW(s),                                              \
      consthash_takes_a_plain_or_u8_string_literal_not_a_wide_one)
#define CONSTHASH_DETAIL_REQUIRE_UNCONVERTED(s)                                \
  CONSTHASH_DETAIL_REQUIRE(                                                    \
      CONSTHASH_DETAIL_UNCONVERTED(s),                                         \
      consthash_needs_the_execution_character_set_to_be_UTF8_for_this_name)

/* True, or an error. */
#define CONSTHASH_DETAIL_ACCEPT(s)                                             \
  (CONSTHASH_DETAIL_REQUIRE_NARROW(s) +                                        \
       CONSTHASH_DETAIL_REQUIRE_UNCONVERTED(s) !=                              \
   0)

#endif

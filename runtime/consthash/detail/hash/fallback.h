/* How a name is hashed with no help from the plugin or the command.
 *
 * No one piece of source is a constant to every compiler, so there are several,
 * called forms, and each compiler gets the one that it folds best. Every form
 * defines CONSTHASH_DETAIL_FORM(algorithm, s): the value of the literal `s`
 * under fnv32, fnv64, path32, path64 or shift5. No public macro is defined
 * here. */
#ifndef CONSTHASH_DETAIL_HASH_FALLBACK_H
#define CONSTHASH_DETAIL_HASH_FALLBACK_H

#include "refusals.h"

#if CONSTHASH_DETAIL_CONSTEXPR
#include "form_constexpr.h"
#elif defined(__cplusplus) && defined(__clang__) && __clang_major__ < 5
#include "form_inlined.h"
#elif defined(__TINYC__) || defined(__SDCC)
#include "form_called.h"
#else
#include "form_ladder.h"
#endif

/* CONSTHASH_ALLOW_COLLISION, where nothing compares names: it only checks its
 * arguments. It is a declaration in order to take the semicolon, and has the
 * line in its name to keep -Wredundant-decls quiet. */
#define CONSTHASH_DETAIL_JOIN(a, b) a##b
#define CONSTHASH_DETAIL_ALLOWED(line)                                         \
  CONSTHASH_DETAIL_JOIN(consthash_detail_allowed_, line)
#define CONSTHASH_DETAIL_BOTH_NARROW(a, b)                                     \
  (CONSTHASH_DETAIL_REQUIRE_NARROW(a) + CONSTHASH_DETAIL_REQUIRE_NARROW(b))
#define CONSTHASH_DETAIL_CHECK_PAIR(a, b)                                      \
  extern char CONSTHASH_DETAIL_ALLOWED(                                        \
      __LINE__)[CONSTHASH_DETAIL_BOTH_NARROW(a, b)]

#endif

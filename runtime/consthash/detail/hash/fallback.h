/* The macros, where the plugin is not loaded. Each compiler gets the form of
 * them that it folds best. */
#ifndef CONSTHASH_DETAIL_HASH_FALLBACK_H
#define CONSTHASH_DETAIL_HASH_FALLBACK_H

#include "refusals.h"

#if CONSTHASH_DETAIL_CONSTEXPR
#include "form_constexpr.h"
#elif defined(__cplusplus) && defined(__clang__) && __clang_major__ < 5
#include "form_inlined.h"
#elif defined(__TINYC__)
#include "form_called.h"
#else
#include "form_ladder.h"
#endif

/* Without the plugin nothing here compares names, so this only checks its
 * arguments. It is a declaration in order to take the semicolon, and has the
 * line in its name to keep -Wredundant-decls quiet. */
#define CONSTHASH_DETAIL_JOIN(a, b) a##b
#define CONSTHASH_DETAIL_ALLOWED(line)                                         \
  CONSTHASH_DETAIL_JOIN(consthash_detail_allowed_, line)
#define CONSTHASH_DETAIL_BOTH_NARROW(a, b)                                     \
  (CONSTHASH_DETAIL_REQUIRE_NARROW(a) + CONSTHASH_DETAIL_REQUIRE_NARROW(b))
#define CONSTHASH_ALLOW_COLLISION(a, b)                                        \
  extern char CONSTHASH_DETAIL_ALLOWED(                                        \
      __LINE__)[CONSTHASH_DETAIL_BOTH_NARROW(a, b)]

#endif

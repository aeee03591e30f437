/* Names that cost an integer: HASH("player/jump") is a constant.
 *
 *   HASH(s)         consthash_t     FNV-1a, 32 bits
 *   HASH64(s)       consthash64_t   FNV-1a, 64 bits
 *   HASH_PATH(s)    consthash_t     HASH, with A-Z as a-z and \ as /
 *   HASH64_PATH(s)  consthash64_t   HASH64, likewise
 *   HASH_SHIFT5(s)  consthash_t     the classic macro hash: seven bytes count
 *
 * `s` is a plain, raw or u8 string literal. Each macro also exists with CONST
 * in front, and CONSTHASH_NO_SHORT_NAMES leaves only those.
 * CONSTHASH_ALLOW_COLLISION("a", "b"); accepts that one colliding pair.
 *
 * For text that is known only at run time, detail/hash/functions.h has
 * consthash_str and its kin, and detail/hash/overloads.h has consthash::hash
 * and its kin. */
#ifndef CONSTHASH_CONSTHASH_H
#define CONSTHASH_CONSTHASH_H

#if !defined(CONSTHASH_NO_SHORT_NAMES) &&                                      \
    (defined(HASH) || defined(HASH64) || defined(HASH_PATH) ||                 \
     defined(HASH64_PATH) || defined(HASH_SHIFT5))
#error                                                                         \
    "HASH or one of its kin is already defined: define CONSTHASH_NO_SHORT_NAMES and write CONSTHASH instead"
#endif

#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunknown-pragmas"
#pragma clang diagnostic ignored "-Wunknown-warning-option"
#pragma clang diagnostic ignored "-Wc++98-compat-pedantic"
#pragma clang diagnostic ignored "-Wc++20-compat"
#pragma clang diagnostic ignored "-Wunsafe-buffer-usage"
#endif

#include "detail/config.h"
#include "detail/hash/functions.h"
#ifdef __cplusplus
#include "detail/hash/overloads.h"
#endif

#if defined(CONSTHASH_DETAIL_MARK)
#include "detail/tool/marked.h"
#elif defined(CONSTHASH_DETAIL_LAUNCH)
#include "detail/tool/launched.h"
#endif
#if !defined(CONSTHASH_DETAIL_MARK) && !defined(CONSTHASH_DETAIL_LAUNCH)

/* The plugin answers this pragma by defining CONSTHASH_PLUGIN. */
#ifdef __clang__
#pragma consthash
#endif

#ifdef CONSTHASH_PLUGIN
#include "detail/tool/plugin.h"
#else
#include "detail/hash/fallback.h"
#define CONSTHASH(s) CONSTHASH_DETAIL_FORM(fnv32, s)
#define CONSTHASH64(s) CONSTHASH_DETAIL_FORM(fnv64, s)
#define CONSTHASH_PATH(s) CONSTHASH_DETAIL_FORM(path32, s)
#define CONSTHASH64_PATH(s) CONSTHASH_DETAIL_FORM(path64, s)
#define CONSTHASH_SHIFT5(s) CONSTHASH_DETAIL_FORM(shift5, s)
#define CONSTHASH_ALLOW_COLLISION(a, b) CONSTHASH_DETAIL_CHECK_PAIR(a, b)
#endif

#endif

#ifdef __clang__
#pragma clang diagnostic pop
#endif

/* detail/tool/plugin.h has its own short names, which save an expansion. */
#if !defined(CONSTHASH_NO_SHORT_NAMES) && !defined(HASH)
#define HASH(s) CONSTHASH(s)
#define HASH64(s) CONSTHASH64(s)
#define HASH_PATH(s) CONSTHASH_PATH(s)
#define HASH64_PATH(s) CONSTHASH64_PATH(s)
#define HASH_SHIFT5(s) CONSTHASH_SHIFT5(s)
#endif

#endif

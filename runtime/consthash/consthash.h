/* Names that cost an integer: HASH("player/jump") is a constant. */
#ifndef CONSTHASH_CONSTHASH_H
#define CONSTHASH_CONSTHASH_H

#include "detail/config.h"
#include "detail/functions.h"

#if !defined(CONSTHASH_NO_SHORT_NAMES) &&                                      \
    (defined(HASH) || defined(HASH64) || defined(HASH_PATH) ||                 \
     defined(HASH64_PATH) || defined(HASH_SHIFT5))
#error                                                                         \
    "HASH or one of its kin is already defined: define CONSTHASH_NO_SHORT_NAMES and write CONSTHASH instead"
#endif

#if defined(CONSTHASH_DETAIL_MARK)
#include "detail/marked.h"
#elif defined(CONSTHASH_DETAIL_LAUNCH)
#include "detail/launched.h"
#else

/* The plugin answers this pragma by defining CONSTHASH_PLUGIN. */
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunknown-pragmas"
#pragma consthash
#pragma clang diagnostic pop
#endif

#ifdef CONSTHASH_PLUGIN
#include "detail/plugin.h"
#else
#include "detail/fallback.h"
#endif

#endif

/* detail/plugin.h has its own short names, which save an expansion. */
#if !defined(CONSTHASH_NO_SHORT_NAMES) && !defined(HASH)
#define HASH(s) CONSTHASH(s)
#define HASH64(s) CONSTHASH64(s)
#define HASH_PATH(s) CONSTHASH_PATH(s)
#define HASH64_PATH(s) CONSTHASH64_PATH(s)
#define HASH_SHIFT5(s) CONSTHASH_SHIFT5(s)
#endif

#endif

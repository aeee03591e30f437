/* The macros while the consthash command runs the preprocessor: each use
 * becomes a marker that the command reads from the output. */
#ifndef CONSTHASH_DETAIL_TOOL_MARKED_H
#define CONSTHASH_DETAIL_TOOL_MARKED_H

#include "site.h"

/* The real compile loads the plugin, and code may ask. */
#ifdef CONSTHASH_DETAIL_MARK_AS_PLUGIN
#define CONSTHASH_PLUGIN 1
#endif

#define CONSTHASH_DETAIL_USE(type, key, s) (key s CONSTHASH_DETAIL_END)
#define CONSTHASH_ALLOW_COLLISION(a, b)                                        \
  CONSTHASH_DETAIL_ALLOW __LINE__ a CONSTHASH_DETAIL_END b CONSTHASH_DETAIL_END

/* clang-format off */
/* A name may hold the time, which launch then keeps for the compile. */
CONSTHASH_DETAIL_CLOCK __DATE__ __TIME__

/* See launched.h. */
#ifdef __TINYC__
CONSTHASH_DETAIL_EMITS_MEASURED_TEXT
#endif
/* clang-format on */

#endif

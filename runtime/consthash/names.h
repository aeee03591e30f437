/* From a value back to its name, in a build that asks for that.
 *
 *   const char *consthash_name(consthash_t);
 *   const char *consthash64_name(consthash64_t);
 *
 * Both give null for a value that they do not know. `consthash embed` writes
 * the source that defines them, and CONSTHASH_EMBEDDED_NAMES says that it is
 * linked. Without that they know no value, and cost nothing.
 *
 * For names that arrive at run time, C++ has consthash::NameRegistry, in
 * detail/names/registry.h. */
#ifndef CONSTHASH_NAMES_H
#define CONSTHASH_NAMES_H

#include "consthash.h"

#ifdef CONSTHASH_EMBEDDED_NAMES

#ifdef __cplusplus
extern "C" {
#endif
const char *consthash_name(consthash_t id);
const char *consthash64_name(consthash64_t id);
#ifdef __cplusplus
}
#endif

#else

CONSTHASH_DETAIL_PUSH_WARNINGS

/* Static in C++ too, so that no other file can link to these by mistake. */
#ifdef __cplusplus
#define CONSTHASH_DETAIL_LOCAL static inline
#else
#define CONSTHASH_DETAIL_LOCAL CONSTHASH_DETAIL_FUNCTION
#endif
CONSTHASH_DETAIL_LOCAL const char *consthash_name(consthash_t id) {
  (void)id;
  return CONSTHASH_DETAIL_NULL;
}
CONSTHASH_DETAIL_LOCAL const char *consthash64_name(consthash64_t id) {
  (void)id;
  return CONSTHASH_DETAIL_NULL;
}

CONSTHASH_DETAIL_POP_WARNINGS

#endif

#ifdef __cplusplus
extern "C++" {
#include "detail/names/registry.h"
}
#endif

#endif

/* The macros under `consthash scan` and `consthash launch`.
 *
 * Each use is named after where it stands, by a key such as
 * CONSTHASH_DETAIL_AT_fnv32_0_12: its algorithm, include depth and line.
 * marked.h prints the key, and launched.h calls it as a macro. */
#ifndef CONSTHASH_DETAIL_TOOL_SITE_H
#define CONSTHASH_DETAIL_TOOL_SITE_H

#if defined(__GNUC__) && !defined(__TINYC__)
#pragma GCC system_header
#endif

#define CONSTHASH_DETAIL_KEY_PASTE(a, depth, line) a##depth##_##line
#define CONSTHASH_DETAIL_KEY_OF(a, depth, line)                                \
  CONSTHASH_DETAIL_KEY_PASTE(a, depth, line)
#ifdef __TINYC__
#define CONSTHASH_DETAIL_KEY(a) CONSTHASH_DETAIL_KEY_OF(a, 0, __LINE__)
#else
#define CONSTHASH_DETAIL_KEY(a)                                                \
  CONSTHASH_DETAIL_KEY_OF(a, __INCLUDE_LEVEL__, __LINE__)
#endif

/* Where one key stands for several names, launch defines it as this. */
#define CONSTHASH_DETAIL_COUNT_PASTE(key, count) key##count
#define CONSTHASH_DETAIL_COUNT_OF(key, count)                                  \
  CONSTHASH_DETAIL_COUNT_PASTE(key, count)
#define CONSTHASH_DETAIL_COUNTED(key)                                          \
  CONSTHASH_DETAIL_COUNT_OF(key, __COUNTER__)

#define CONSTHASH_DETAIL_SITE(type, a, s)                                      \
  CONSTHASH_DETAIL_USE(type, CONSTHASH_DETAIL_KEY(a), s)

#define CONSTHASH(s)                                                           \
  CONSTHASH_DETAIL_SITE(consthash_t, CONSTHASH_DETAIL_AT_fnv32_, s)
#define CONSTHASH64(s)                                                         \
  CONSTHASH_DETAIL_SITE(consthash64_t, CONSTHASH_DETAIL_AT_fnv64_, s)
#define CONSTHASH_PATH(s)                                                      \
  CONSTHASH_DETAIL_SITE(consthash_t, CONSTHASH_DETAIL_AT_path32_, s)
#define CONSTHASH64_PATH(s)                                                    \
  CONSTHASH_DETAIL_SITE(consthash64_t, CONSTHASH_DETAIL_AT_path64_, s)
#define CONSTHASH_SHIFT5(s)                                                    \
  CONSTHASH_DETAIL_SITE(consthash_t, CONSTHASH_DETAIL_AT_shift5_, s)

#endif

/* The macros under `consthash scan` and `consthash launch`.
 *
 * Each use is named after where it stands, by a key such as
 * CONSTHASH_DETAIL_AT_fnv32_0_12: its algorithm, include depth and line.
 * marked.h prints the key, and launched.h calls it as a macro. The command's
 * launch/ValuesHeader.h tells the whole story. */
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

/* What launch defines a counted key as. */
#define CONSTHASH_DETAIL_COUNT_PASTE(key, count) key##count
#define CONSTHASH_DETAIL_COUNT_OF(key, count)                                  \
  CONSTHASH_DETAIL_COUNT_PASTE(key, count)
#define CONSTHASH_DETAIL_COUNTED(key)                                          \
  CONSTHASH_DETAIL_COUNT_OF(key, __COUNTER__)

/* A precompiled header may have brought the usual macros. */
#undef CONSTHASH
#undef CONSTHASH64
#undef CONSTHASH_PATH
#undef CONSTHASH64_PATH
#undef CONSTHASH_SHIFT5

#define CONSTHASH(s)                                                           \
  CONSTHASH_DETAIL_USE(CONSTHASH_DETAIL_KEY(CONSTHASH_DETAIL_AT_fnv32_), s)
#define CONSTHASH64(s)                                                         \
  CONSTHASH_DETAIL_USE(CONSTHASH_DETAIL_KEY(CONSTHASH_DETAIL_AT_fnv64_), s)
#define CONSTHASH_PATH(s)                                                      \
  CONSTHASH_DETAIL_USE(CONSTHASH_DETAIL_KEY(CONSTHASH_DETAIL_AT_path32_), s)
#define CONSTHASH64_PATH(s)                                                    \
  CONSTHASH_DETAIL_USE(CONSTHASH_DETAIL_KEY(CONSTHASH_DETAIL_AT_path64_), s)
#define CONSTHASH_SHIFT5(s)                                                    \
  CONSTHASH_DETAIL_USE(CONSTHASH_DETAIL_KEY(CONSTHASH_DETAIL_AT_shift5_), s)

#endif

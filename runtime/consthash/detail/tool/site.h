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

/* This step turns the depth and the line into numbers, for pasting. */
#ifdef __TINYC__
#define CONSTHASH_DETAIL_SITE(a, depth, line, s)                               \
  CONSTHASH_DETAIL_USE(a, 0, line, s)
#else
#define CONSTHASH_DETAIL_SITE(a, depth, line, s)                               \
  CONSTHASH_DETAIL_USE(a, depth, line, s)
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
  CONSTHASH_DETAIL_SITE(CONSTHASH_DETAIL_AT_fnv32_, __INCLUDE_LEVEL__,         \
                        __LINE__, s)
#define CONSTHASH64(s)                                                         \
  CONSTHASH_DETAIL_SITE(CONSTHASH_DETAIL_AT_fnv64_, __INCLUDE_LEVEL__,         \
                        __LINE__, s)
#define CONSTHASH_PATH(s)                                                      \
  CONSTHASH_DETAIL_SITE(CONSTHASH_DETAIL_AT_path32_, __INCLUDE_LEVEL__,        \
                        __LINE__, s)
#define CONSTHASH64_PATH(s)                                                    \
  CONSTHASH_DETAIL_SITE(CONSTHASH_DETAIL_AT_path64_, __INCLUDE_LEVEL__,        \
                        __LINE__, s)
#define CONSTHASH_SHIFT5(s)                                                    \
  CONSTHASH_DETAIL_SITE(CONSTHASH_DETAIL_AT_shift5_, __INCLUDE_LEVEL__,        \
                        __LINE__, s)

#endif

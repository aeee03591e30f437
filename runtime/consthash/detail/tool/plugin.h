/* The macros, where the plugin is loaded.
 *
 * Just before Clang expands one, the plugin reads its argument and swaps its
 * body for the number. The bodies here are left for a tool that reads a
 * precompiled header without running the plugin, as clang-tidy does. */
#ifndef CONSTHASH_DETAIL_TOOL_PLUGIN_H
#define CONSTHASH_DETAIL_TOOL_PLUGIN_H

/* The plugin defines this with no value, which #if would refuse. */
#undef CONSTHASH_PLUGIN
#define CONSTHASH_PLUGIN 1

#ifdef CONSTHASH_DETAIL_PRECOMPILING
#include "../hash/fallback.h"
#endif

/* C89 and C++98 would warn of variadic macros, which give a stray comma the
 * plugin's one error. And a module's copy of a macro would be called ambiguous
 * beside one whose body is swapped. */
#pragma clang system_header

#define CONSTHASH(...) CONSTHASH_DETAIL_FORM(fnv32, __VA_ARGS__)
#define CONSTHASH_PATH(...) CONSTHASH_DETAIL_FORM(path32, __VA_ARGS__)
#define CONSTHASH_SHIFT5(...) CONSTHASH_DETAIL_FORM(shift5, __VA_ARGS__)
#ifndef CONSTHASH_NO_SHORT_NAMES
#define HASH(...) CONSTHASH_DETAIL_FORM(fnv32, __VA_ARGS__)
#define HASH_PATH(...) CONSTHASH_DETAIL_FORM(path32, __VA_ARGS__)
#define HASH_SHIFT5(...) CONSTHASH_DETAIL_FORM(shift5, __VA_ARGS__)
#endif

#if (defined(__cplusplus) && __cplusplus >= 201103L) ||                        \
    (defined(__STDC_VERSION__) && __STDC_VERSION__ >= 199901L)
#define CONSTHASH64(...) CONSTHASH_DETAIL_FORM(fnv64, __VA_ARGS__)
#define CONSTHASH64_PATH(...) CONSTHASH_DETAIL_FORM(path64, __VA_ARGS__)
#ifndef CONSTHASH_NO_SHORT_NAMES
#define HASH64(...) CONSTHASH_DETAIL_FORM(fnv64, __VA_ARGS__)
#define HASH64_PATH(...) CONSTHASH_DETAIL_FORM(path64, __VA_ARGS__)
#endif
#else
/* The number may be a long long, which C89 and C++98 lack. */
#define CONSTHASH_DETAIL_64(...) CONSTHASH_DETAIL_FORM(fnv64, __VA_ARGS__)
#define CONSTHASH_DETAIL_64_PATH(...) CONSTHASH_DETAIL_FORM(path64, __VA_ARGS__)
#define CONSTHASH64(...) (__extension__ CONSTHASH_DETAIL_64(__VA_ARGS__))
#define CONSTHASH64_PATH(...)                                                  \
  (__extension__ CONSTHASH_DETAIL_64_PATH(__VA_ARGS__))
#ifndef CONSTHASH_NO_SHORT_NAMES
#define HASH64(...) CONSTHASH64(__VA_ARGS__)
#define HASH64_PATH(...) CONSTHASH64_PATH(__VA_ARGS__)
#endif
#endif

/* The plugin reads the pair. The declaration is there to take the semicolon. */
#define CONSTHASH_ALLOW_COLLISION(...) struct consthash_detail_allowed

#endif

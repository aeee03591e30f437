/* The macros, where the plugin is loaded.
 *
 * Each body is one token that names an algorithm. Just before Clang expands a
 * use, the plugin reads the arguments and swaps that token for the number. */
#ifndef CONSTHASH_DETAIL_TOOL_PLUGIN_H
#define CONSTHASH_DETAIL_TOOL_PLUGIN_H

/* The plugin defines this with no value, which #if would refuse. */
#undef CONSTHASH_PLUGIN
#define CONSTHASH_PLUGIN 1

/* Reached only if the swap did not happen. */
/* clang-format off */
#define CONSTHASH_DETAIL_UNFOLDED _Pragma("GCC error \"this header was precompiled with the consthash plugin, which is not running here: pass -fplugin=libconsthash.so and include <consthash/consthash.h>\"") 1
/* clang-format on */
#define CONSTHASH_DETAIL_FOLD_fnv32 CONSTHASH_DETAIL_UNFOLDED
#define CONSTHASH_DETAIL_FOLD_fnv64 CONSTHASH_DETAIL_UNFOLDED
#define CONSTHASH_DETAIL_FOLD_path32 CONSTHASH_DETAIL_UNFOLDED
#define CONSTHASH_DETAIL_FOLD_path64 CONSTHASH_DETAIL_UNFOLDED
#define CONSTHASH_DETAIL_FOLD_shift5 CONSTHASH_DETAIL_UNFOLDED

/* Variadic, so that a stray comma gets the plugin's one error. */
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wvariadic-macros"
#pragma clang diagnostic ignored "-Wc++98-compat-pedantic"

#define CONSTHASH(...) CONSTHASH_DETAIL_FOLD_fnv32
#define CONSTHASH_PATH(...) CONSTHASH_DETAIL_FOLD_path32
#define CONSTHASH_SHIFT5(...) CONSTHASH_DETAIL_FOLD_shift5
#ifndef CONSTHASH_NO_SHORT_NAMES
#define HASH(...) CONSTHASH_DETAIL_FOLD_fnv32
#define HASH_PATH(...) CONSTHASH_DETAIL_FOLD_path32
#define HASH_SHIFT5(...) CONSTHASH_DETAIL_FOLD_shift5
#endif

#if (defined(__cplusplus) && __cplusplus >= 201103L) ||                        \
    (defined(__STDC_VERSION__) && __STDC_VERSION__ >= 199901L)
#define CONSTHASH64(...) CONSTHASH_DETAIL_FOLD_fnv64
#define CONSTHASH64_PATH(...) CONSTHASH_DETAIL_FOLD_path64
#ifndef CONSTHASH_NO_SHORT_NAMES
#define HASH64(...) CONSTHASH_DETAIL_FOLD_fnv64
#define HASH64_PATH(...) CONSTHASH_DETAIL_FOLD_path64
#endif
#else
/* The number may be a long long, which C89 and C++98 lack. */
#define CONSTHASH_DETAIL_64(...) CONSTHASH_DETAIL_FOLD_fnv64
#define CONSTHASH_DETAIL_64_PATH(...) CONSTHASH_DETAIL_FOLD_path64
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

#pragma clang diagnostic pop

#endif

/* The macros while the consthash command runs the preprocessor: each use
 * becomes a marker that the command reads from the output.
 *
 * There is no include guard, since the command includes this again after a
 * precompiled header, to replace the macros that it brought. */

#ifndef CONSTHASH_DETAIL_MARK
#define CONSTHASH_DETAIL_MARK 1
#endif

/* The command answers this by reading the header's text instead. */
#ifdef CONSTHASH_DETAIL_HAS_COUNTED
#error "launch has moved __COUNTER__ on in this precompiled header"
#endif

#include "site.h"

/* The real compile loads the plugin, and code may ask. */
#ifdef CONSTHASH_DETAIL_MARK_AS_PLUGIN
#define CONSTHASH_PLUGIN 1
#endif

#undef CONSTHASH_DETAIL_USE
#undef CONSTHASH_ALLOW_COLLISION
#define CONSTHASH_DETAIL_USE(a, depth, line, s)                                \
  (a##depth##_##line s CONSTHASH_DETAIL_END)
#define CONSTHASH_ALLOW_COLLISION(a, b)                                        \
  CONSTHASH_DETAIL_ALLOW __LINE__ a CONSTHASH_DETAIL_END b CONSTHASH_DETAIL_END

/* clang-format off */
/* A name may hold the time, which launch then keeps for the compile. */
CONSTHASH_DETAIL_CLOCK __DATE__ __TIME__

/* What the command needs to know of the compiler. Its driver/Markers.h says
 * what each trait means. */
#if defined(__TINYC__)
CONSTHASH_DETAIL_TRAIT launchable
CONSTHASH_DETAIL_TRAIT emits_measured_text

#elif defined(__NVCC__)

#elif defined(__clang__)
CONSTHASH_DETAIL_TRAIT launchable
CONSTHASH_DETAIL_TRAIT is_clang
#if __clang_major__ >= 10 || (__clang_major__ >= 5 && !defined(__APPLE__))
CONSTHASH_DETAIL_TRAIT compares_text
#endif
#if __clang_major__ >= 15
CONSTHASH_DETAIL_TRAIT has_braced_escapes
#endif

#elif defined(__GNUC__) && defined(__EDG__)
CONSTHASH_DETAIL_TRAIT launchable

#elif defined(__GNUC__)
CONSTHASH_DETAIL_TRAIT launchable
CONSTHASH_DETAIL_TRAIT is_gcc
#if __GNUC__ >= 11 || (__GNUC__ >= 5 && (!defined(__cplusplus) || defined(__cpp_constexpr)))
CONSTHASH_DETAIL_TRAIT compares_text
#endif
#if __GNUC__ >= 13
CONSTHASH_DETAIL_TRAIT has_braced_escapes
#endif
#if __GNUC__ < 14 && !defined(__cplusplus)
CONSTHASH_DETAIL_TRAIT ignores_option_pragmas
#endif
#endif

#if defined(__cpp_constexpr) && (defined(__clang__) || __GNUC__ + 0 >= 9)
CONSTHASH_DETAIL_TRAIT has_constexpr
#endif

/* The last five write ELF for loaders that are not ordinary linkers. */
#if defined(__ELF__) && defined(__GNUC__) && !defined(__TINYC__) && !defined(__EDG__) && \
    !(defined(__clang__) && __clang_major__ < 5) && !defined(__CUDA__) && !defined(__HIP__) && \
    !defined(__OPENCL_C_VERSION__) && !defined(__AMDGPU__) && !defined(__bpf__)
CONSTHASH_DETAIL_TRAIT takes_link_check
#endif
    /* clang-format on */

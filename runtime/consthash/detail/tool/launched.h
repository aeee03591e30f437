/* The macros while `consthash launch` compiles. It has defined each key that
 * the preprocessor showed it as a macro for the value. */
#ifndef CONSTHASH_DETAIL_TOOL_LAUNCHED_H
#define CONSTHASH_DETAIL_TOOL_LAUNCHED_H

#if defined(__GNUC__) && !defined(__TINYC__)
#pragma GCC system_header
#endif

#include "../hash/refusals.h"
#include "site.h"

/* Any other key stays a call, whose undeclared argument stops the compile. The
 * cast is spelled here, in a system header, so that no warning is about it. */
#define CONSTHASH_DETAIL_USE(type, key, s)                                     \
  (__extension__(type)(                                                        \
      key(s, consthash_launch_saw_no_name_here_when_it_preprocessed)))

/* The text stays inside array bounds, where it is not mangled. */
#define CONSTHASH_DETAIL_HAS_SIZE(s, size)                                     \
  (sizeof(char[sizeof(s) == (size) ? 2 : 1]) == 2)

/* These are 1, or errors. At file scope tcc emits even a literal that is only
 * measured, so launch checks in a trial compile whose output it drops. */
#if defined(__TINYC__) && !defined(CONSTHASH_DETAIL_TRIAL)
#define CONSTHASH_DETAIL_SEEN(ok) 1
#define CONSTHASH_DETAIL_IN_UTF8(s) 1
#else
#define CONSTHASH_DETAIL_SEEN(ok)                                              \
  !!CONSTHASH_DETAIL_REQUIRE(                                                  \
      (ok) && CONSTHASH_DETAIL_KEEPS_ASCII,                                    \
      consthash_launch_saw_another_name_or_character_set_when_it_preprocessed)
#define CONSTHASH_DETAIL_IN_UTF8(s) !!CONSTHASH_DETAIL_REQUIRE_UNCONVERTED(s)
#endif

#define CONSTHASH_ALLOW_COLLISION(a, b) struct consthash_detail_allowed

#endif

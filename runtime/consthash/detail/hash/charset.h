/* Names are UTF-8, but a compiler may convert literals to another character
 * set. This defines two integer constants:
 *
 *   CONSTHASH_DETAIL_UTF8            no literal is converted
 *   CONSTHASH_DETAIL_UNCONVERTED(s)  the literal `s` is not
 *
 * Each is false where the compiler gives no way to know. A form in C puts
 * CONSTHASH_DETAIL_PREFIX before the literal that it hashes. */
#ifndef CONSTHASH_DETAIL_HASH_CHARSET_H
#define CONSTHASH_DETAIL_HASH_CHARSET_H

#include "../config.h"

/* False in EBCDIC. */
#define CONSTHASH_DETAIL_KEEPS_ASCII ('A' == 0x41)

#if defined(__clang__) || defined(__TINYC__)
#define CONSTHASH_DETAIL_UTF8 CONSTHASH_DETAIL_KEEPS_ASCII
#define CONSTHASH_DETAIL_UNCONVERTED(s) CONSTHASH_DETAIL_UTF8

#elif defined(__GNUC__) && !defined(__EDG__) && !defined(__NVCC__)
#include "charset_gcc.h"

#elif defined(_MSC_VER) && _MSC_VER >= 1900
/* The euro sign has three bytes only in UTF-8. */
#pragma warning(suppress : 4566)
enum { consthash_detail_utf8 = sizeof("\u20ac") == 4 };
#define CONSTHASH_DETAIL_UTF8 (consthash_detail_utf8 != 0)

#define CONSTHASH_DETAIL_UNCONVERTED(s)                                        \
  (CONSTHASH_DETAIL_UTF8 || sizeof(s) == sizeof(u8"" s))

/* The Chinese, Japanese and Korean code pages give Greek and Cyrillic two
 * bytes, as UTF-8 does, so a converted name can pass that test. Its u8 twin is
 * hashed in its place. */
#if defined(_MSVC_EXECUTION_CHARACTER_SET) &&                                  \
    _MSVC_EXECUTION_CHARACTER_SET >= 932 &&                                    \
    _MSVC_EXECUTION_CHARACTER_SET <= 950
#define CONSTHASH_DETAIL_PREFIX u8""
#endif

#else
#define CONSTHASH_DETAIL_UTF8 0
#if CONSTHASH_DETAIL_CXX >= 201103L ||                                         \
    (defined(__STDC_VERSION__) && __STDC_VERSION__ >= 201112L)
#define CONSTHASH_DETAIL_UNCONVERTED(s)                                        \
  (CONSTHASH_DETAIL_KEEPS_ASCII && sizeof(s) == sizeof(u8"" s))
#else
/* The exception: a compiler this old is taken to copy a literal's bytes. */
#define CONSTHASH_DETAIL_UNCONVERTED(s) CONSTHASH_DETAIL_KEEPS_ASCII
#endif
#endif

#ifndef CONSTHASH_DETAIL_PREFIX
#define CONSTHASH_DETAIL_PREFIX
#endif

#endif

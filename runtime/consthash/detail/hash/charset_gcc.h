/* charset.h for GCC, which has -fexec-charset. */
#ifndef CONSTHASH_DETAIL_HASH_CHARSET_GCC_H
#define CONSTHASH_DETAIL_HASH_CHARSET_GCC_H

/* `ok` as an integer constant. C++98 lets a call into one in no other way. */
#ifdef __cplusplus
extern int consthash_detail_unknown;
#define CONSTHASH_DETAIL_HOLDS(ok)                                             \
  __builtin_constant_p((ok) || consthash_detail_unknown)
#else
#define CONSTHASH_DETAIL_HOLDS(ok) (ok)
#endif

#ifdef __STDC_UTF_16__
/* The dialect has u8 literals, which are never converted. */
#define CONSTHASH_DETAIL_UNCONVERTED(s)                                        \
  (sizeof(s) == sizeof(u8"" s) && __builtin_memcmp(s, u8"" s, sizeof(s)) == 0)
#else
/* With nothing to compare with, only ASCII text is safe outside UTF-8. */
#define CONSTHASH_DETAIL_UNCONVERTED(s)                                        \
  (CONSTHASH_DETAIL_UTF8 ||                                                    \
   CONSTHASH_DETAIL_HOLDS(CONSTHASH_DETAIL_KEEPS_ASCII &&                      \
                          __builtin_strspn(s, CONSTHASH_DETAIL_ASCII) ==       \
                              sizeof(s) - 1))
#define CONSTHASH_DETAIL_ASCII                                                 \
  "\t\n\r !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`"  \
  "abcdefghijklmnopqrstuvwxyz{|}~"
#endif

#define CONSTHASH_DETAIL_UTF8 (consthash_detail_utf8 != 0)

#if defined(__GNUC_EXECUTION_CHARSET_NAME)
#define CONSTHASH_DETAIL_CHARSET_IS(name)                                      \
  CONSTHASH_DETAIL_HOLDS(!__builtin_strcmp(__GNUC_EXECUTION_CHARSET_NAME, name))
enum {
  consthash_detail_utf8 = CONSTHASH_DETAIL_CHARSET_IS("UTF-8") ||
                          CONSTHASH_DETAIL_CHARSET_IS("utf-8") ||
                          CONSTHASH_DETAIL_CHARSET_IS("UTF8") ||
                          CONSTHASH_DETAIL_CHARSET_IS("utf8")
};
#elif defined(__STDC_UTF_16__)
enum { consthash_detail_utf8 = 0 };
#else
/* Before GCC 11, ask the degree sign: nearly every character set has it. The
 * pragma is the only way to quiet the warning that C89 lacks this escape. */
#pragma GCC system_header
enum { consthash_detail_utf8 = ('\u00b0' & 0xffffU) == 0xc2b0U };
#endif

#endif

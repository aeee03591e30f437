/* For tcc, which folds nothing: one call is smaller and quicker there than a
 * ladder, and takes a name of any length. */
#ifndef CONSTHASH_DETAIL_HASH_FORM_CALLED_H
#define CONSTHASH_DETAIL_HASH_FORM_CALLED_H

#include "functions.h"
#include "refusals.h"

#define CONSTHASH_DETAIL_TEXT(s) s, sizeof(s) - CONSTHASH_DETAIL_ACCEPT(s)

#define CONSTHASH(s)                                                           \
  consthash_detail_fnv32(CONSTHASH_DETAIL_BASIS32, CONSTHASH_DETAIL_TEXT(s))
#define CONSTHASH64(s)                                                         \
  consthash_detail_fnv64(CONSTHASH_DETAIL_BASIS64, CONSTHASH_DETAIL_TEXT(s))
#define CONSTHASH_PATH(s)                                                      \
  consthash_detail_path32(CONSTHASH_DETAIL_BASIS32, CONSTHASH_DETAIL_TEXT(s))
#define CONSTHASH64_PATH(s)                                                    \
  consthash_detail_path64(CONSTHASH_DETAIL_BASIS64, CONSTHASH_DETAIL_TEXT(s))
#define CONSTHASH_SHIFT5(s) consthash_detail_shift5(CONSTHASH_DETAIL_TEXT(s))

#endif

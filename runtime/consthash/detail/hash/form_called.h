/* The form for tcc and SDCC, which cannot fold s[i]: one call is smaller and
 * quicker there than a ladder, and takes a name of any length. */
#ifndef CONSTHASH_DETAIL_HASH_FORM_CALLED_H
#define CONSTHASH_DETAIL_HASH_FORM_CALLED_H

#include "functions.h"
#include "refusals.h"

#define CONSTHASH_DETAIL_FORM(algorithm, s)                                    \
  consthash_detail_##algorithm(s, sizeof(s) - CONSTHASH_DETAIL_ACCEPT(s))

#endif

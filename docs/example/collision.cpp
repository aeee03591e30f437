// This is wrong on purpose: two names have one value.
#include <consthash/consthash.h>

const consthash_t credits = HASH("costarring");
const consthash_t terrain = HASH("liquid");

#include <consthash/consthash.h>

consthash_t film(void) { return HASH("costarring"); }

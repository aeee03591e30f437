#include <consthash/consthash.h>

consthash_t water(void) { return HASH("liquid"); }

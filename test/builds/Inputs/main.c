#include <consthash/consthash.h>

consthash_t water(void);

int main(void) { return water() != 0x5e4daa9d || water() != HASH("liquid"); }

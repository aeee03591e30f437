// One object of a program: a function called FUNCTION that uses the name NAME.
#include <consthash/consthash.h>

#ifndef FUNCTION
#define FUNCTION main
#endif
#ifndef NAME
#define NAME "liquid"
#endif
#ifndef MACRO
#define MACRO HASH
#endif

volatile consthash64_t __attribute__((weak)) last_id;

int FUNCTION(void) {
  last_id = MACRO(NAME) + HASH("used/everywhere");
  return 0;
}

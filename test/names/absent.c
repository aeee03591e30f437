/* Without CONSTHASH_EMBEDDED_NAMES, the functions give null and cost nothing.
 *
 * RUN: %each-form --run %s %strict
 * RUN: %each-form --only '^clang-' %s -Weverything -nostdinc
 * RUN: gcc %headers -O1 -c %s -o %t.with.o
 * RUN: gcc %headers -O1 -c %s -o %t.without.o -DWITHOUT
 * RUN: cmp %t.with.o %t.without.o
 */

#ifdef WITHOUT
int main(void) { return 0; }
#else
#ifdef __cplusplus
extern "C" {
#endif
#include <consthash/names.h>
#ifdef __cplusplus
}
#endif

int main(void) { return consthash_name(1) || consthash64_name(1); }
#endif

/* MSVC's branch on a Chinese code page, as far as GCC can stand in for it.
 *
 * RUN: echo %headers -U__GNUC__ -D_MSC_VER=1930 '"-D__pragma(x)="' -w \
 * RUN:   -D_MSVC_EXECUTION_CHARACTER_SET=936 -fexec-charset=GBK > %t.flags
 * RUN: gcc @%t.flags %s -o %t && %t
 *
 * A name whose size changes is refused.
 * RUN: not gcc @%t.flags %s -o %t -DMORE='HASH("门")' 2>&1 | FileCheck %s
 * CHECK: error: {{.*}}execution_character_set
 */

#include <consthash/consthash.h>

#ifndef MORE
#define MORE 1
#endif

int main(void) {
  return !(HASH("player") == 0x2c99c300 && HASH(u8"café") == 0xa82b5049 &&
           HASH("дом") == consthash_str(u8"дом") &&
           HASH_SHIFT5("дом") == consthash_shift5_str(u8"дом") && MORE);
}

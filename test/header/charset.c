/* A name that the execution character set would change is an error, and other
 * names keep their values. Only GCC converts.
 *
 * RUN: %each-form --only gcc --run %s -fexec-charset=CP1252
 * RUN: %each-form --only gcc --run %s -fexec-charset=ASCII -O2
 * RUN: %each-form --only gcc --run %s -fexec-charset=utf8 \
 * RUN:   -DSAME='HASH("café") == 0xa82b5049'
 * RUN: %each-form --only 'gcc-c17|gcc.*constexpr' --run %s \
 * RUN:   -fexec-charset=CP1252 \
 * RUN:   -DSAME='HASH(u8"café") == 0xa82b5049 && HASH("a\0b") == 0x10f3abd2'
 *
 * RUN: %each-form --only gcc --error 'execution character set' %s \
 * RUN:   -fexec-charset=CP1252 -DSAME='HASH("café")' -O2
 * RUN: %each-form --only gcc --error 'execution character set' %s \
 * RUN:   -fexec-charset=CP1252 -DSAME='HASH_SHIFT5("a\0é")'
 *
 * RUN: %each-form --only 'gcc.*constexpr' --error 'execution character set' \
 * RUN:   %s -fexec-charset=CP1252 -DGLOBAL='HASH("café")'
 *
 * GBK changes these bytes but not their number, and EBCDIC changes ASCII.
 * RUN: %each-form --only gcc --error 'execution character set' %s \
 * RUN:   -fexec-charset=GBK -DSAME='HASH64_PATH("дом")'
 * RUN: %each-form --only gcc --error 'execution character set' %s \
 * RUN:   -fexec-charset=IBM1047
 *
 * GCC before 11 does not name its character set.
 * RUN: %each-form --only gcc --run %s -U__GNUC_EXECUTION_CHARSET_NAME \
 * RUN:   -DSAME='HASH("café") == 0xa82b5049'
 * RUN: %each-form --only gcc --error 'execution character set' %s \
 * RUN:   -U__GNUC_EXECUTION_CHARSET_NAME -fexec-charset=CP1252 \
 * RUN:   -DSAME='HASH("café")'
 */

#include <consthash/consthash.h>

#ifndef SAME
#define SAME (HASH_PATH("Enemy\\Orc") == 0x870caad6)
#endif

#ifdef GLOBAL
consthash_t global = GLOBAL;
#endif

int main(void) { return !(SAME && HASH("player") == 0x2c99c300); }

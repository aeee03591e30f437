/* What the plugin refuses, every form refuses. The source is wrong on purpose
 * once USE is set.
 *
 * RUN: %each-form %s
 * RUN: %each-form %s -DUSE='HASH(NAME "/" "knob")'
 *
 * RUN: %each-form --error . %s -DUSE='HASH(pointer)'
 * RUN: %each-form --error . %s -DUSE='HASH(array)'
 * RUN: %each-form --error . %s -DUSE='HASH64(constant)'
 * RUN: %each-form --error . %s -DUSE='HASH_PATH(constant)'
 * RUN: %each-form --error . %s -DUSE='HASH64_PATH(constant)'
 * RUN: %each-form --error . %s -DUSE='HASH_SHIFT5(constant)'
 * RUN: %each-form --error . %s -DUSE='HASH()'
 * RUN: %each-form --error . %s -DUSE='HASH(("door"))'
 * RUN: %each-form --error . %s -DUSE='HASH("door" + 0)'
 * RUN: %each-form --error . %s -DUSE='HASH("door" == "door")'
 * RUN: %each-form --error . %s -DUSE='HASH(1 ? "door" : "gate")'
 * RUN: %each-form --error . %s -DUSE='HASH("a"[0] ? "door" : "gate")'
 * RUN: %each-form --error . %s -DUSE='HASH("a" ? "door" : "gate")'
 * RUN: %each-form --error . %s -DUSE='HASH(TWO_NAMES)'
 * RUN: %each-form --error . %s -DUSE='HASH(__func__)'
 * RUN: %each-form --error . %s -DIN_DIRECTIVE
 *
 * RUN: %each-form --error 'not a wide one' %s -DUSE='HASH(L"door")'
 * RUN: %each-form --error 'not a wide one' %s -DUSE='HASH_SHIFT5(L"door")'
 * RUN: %each-form --error 'not a wide one' --only 'c17|constexpr' %s \
 * RUN:   -DUSE='HASH64(u"door")'
 * RUN: %each-form --error 'not a wide one' --only 'c17|constexpr' %s \
 * RUN:   -DUSE='HASH_PATH("door" U"")'
 *
 * RUN: %each-form --error . %s -DALLOW=constant
 * RUN: %each-form --error 'not a wide one' %s -DALLOW='L"door"'
 */

#include <consthash/consthash.h>

#define NAME "door"
#define TWO_NAMES "door", "gate"

const char *pointer = "door";
char array[32] = "door";
const char constant[] = "door";

#ifndef USE
#define USE HASH("door")
#endif
consthash64_t use(void) { return USE; }

#ifndef ALLOW
#define ALLOW "liquid"
#endif
CONSTHASH_ALLOW_COLLISION("costarring", ALLOW);

#ifdef IN_DIRECTIVE
#if HASH("door")
#endif
#endif

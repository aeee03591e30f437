/* STM32 headers own HASH. The source is wrong on purpose without the switch.
 *
 * RUN: %each-form %s --error 'define CONSTHASH NO SHORT NAMES'
 * RUN: %each-form %s --run -DCONSTHASH_NO_SHORT_NAMES
 */

#define HASH 7
#include <consthash/consthash.h>

#if defined(HASH64) || defined(HASH_PATH) || defined(HASH64_PATH) ||           \
    defined(HASH_SHIFT5) || defined(CONSTHASH_PLUGIN)
#error "a name is defined that should not be"
#endif

int main(void) { return !(HASH == 7 && CONSTHASH("player") == 0x2c99c300); }

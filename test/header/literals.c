/* Every kind of literal that a dialect has, and the one type of each macro.
 *
 * RUN: %each-form --run %s -fsigned-char
 * RUN: %each-form --run %s -funsigned-char
 * RUN: %clang -Wno-everything %s -o %t && %t
 */

#include <consthash/consthash.h>
#include <stdint.h>

#define FOLDER "enemy/"
#define TEXT(word) #word

#ifdef __cplusplus
template <class T> struct Exactly {
  static int is(T) { return 1; }
  template <class Other> static int is(Other) { return 0; }
};
#define HAS_TYPE(type, value) Exactly<type>::is(value)
#elif defined(__clang__) || defined(__GNUC__)
#define HAS_TYPE(type, value)                                                  \
  __builtin_types_compatible_p(type, __typeof__(value))
#else
#define HAS_TYPE(type, value) _Generic(value, type : 1, default : 0)
#endif

int main(void) {
  int right = 1;
  right &= HASH("café") == 0xa82b5049;
  right &= HASH("a\0b") == 0x10f3abd2;
  right &= HASH("ppkttia") == 0;
  right &= HASH("voice/dungeon/small_helmet_attack_353.wav") == 0xffffffff;
  right &= HASH(FOLDER TEXT(orc)) == 0x870caad6;
  right &= CONSTHASH_PATH("ENEMY\\Orc") == 0x870caad6;
#if (__STDC_VERSION__ >= 201112L && !defined(__TINYC__)) ||                    \
    __cplusplus >= 201103L
  right &= HASH(u8"caf\u00e9") == 0xa82b5049;
  right &= HASH_SHIFT5(u8"enemy/orc") == 0x25c82225;
  right &= HASH64_PATH(FOLDER u8"Orc") == 0x215f4ff186b4cdf6;
#endif
#if __cplusplus >= 201103L
  right &= HASH_PATH(R"(enemy\orc)") == 0x870caad6;
#endif

  right &= HAS_TYPE(uint32_t, HASH("a"));
  right &= HAS_TYPE(uint64_t, HASH64("a"));
  right &= HAS_TYPE(uint32_t, HASH_PATH("a"));
  right &= HAS_TYPE(uint64_t, HASH64_PATH("a"));
  right &= HAS_TYPE(uint32_t, HASH_SHIFT5("a"));
  return !right;
}

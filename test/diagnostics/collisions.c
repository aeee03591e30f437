// RUN: %clang -fsyntax-only -Xclang -verify %s
// RUN: %clang -fsyntax-only -Xclang -verify -x c++ %s
// RUN: %clang -E -Xclang -verify %s -o /dev/null

// clang-format off
#include <consthash/consthash.h>

consthash64_t ids[] = {
  HASH("costarring"), // expected-note {{"costarring" is used here}}
  HASH("liquid"),     // expected-error {{hash collision: "liquid" and "costarring" both hash to 0x5e4daa9d}}

  // Once for each name, however often and in whatever spelling it is used.
  HASH("liquid"), HASH("costarring"), HASH_PATH("LIQUID"), HASH("liq" "uid"),

  // The other spaces are not affected.
  HASH64("costarring"), HASH64("liquid"), HASH_SHIFT5("liquid"),

  // Spellings of one path are one name.
  HASH_PATH("UI\\Door"), HASH_PATH("ui/door"), HASH("ui/door"), HASH("UI/Door"),

  // A path shares its space with a plain name.
  HASH("event.village.light_bridge.attack"),    // expected-note {{is used here}}
  HASH_PATH("Event.Desert.Light_Knight.Spawn"), // expected-error {{"Event.Desert.Light_Knight.Spawn" and "event.village.light_bridge.attack" both hash to 0x08826ee5}}

  // The values that tables like to reserve.
  HASH("ppkttia"), HASH("ppkttia"), HASH64("77kepQFQ8Kl"), HASH_SHIFT5(""),
  HASH("voice/dungeon/small_helmet_attack_353.wav"),
  HASH("ppkttia\0"), // expected-error {{"ppkttia\x00" and "ppkttia" both hash to 0x00000000}}
  // expected-note@-3 {{"ppkttia" is used here}}

  // Names stay text.
  HASH_SHIFT5("prefix/%0 %s"),       // expected-note 3 {{"prefix/%0 %s" is used here}}
  HASH_SHIFT5("prefix/\"q\"\\"),     // expected-error {{"prefix/\"q\"\\" and "prefix/%0 %s"}}
  HASH_SHIFT5("prefix/\033[2J\xff"), // expected-error {{"prefix/\x1b[2J\xff" and}}
  HASH_SHIFT5("prefix/敵"),          // expected-error {{"prefix/敵" and}}

#if 0
  HASH("models/city/rusty_torch_18.mesh"),
#endif
  HASH("models/swamp/mossy_coin_45.mesh"),
};

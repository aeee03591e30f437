// RUN: %clang -fsyntax-only -pedantic -Xclang -verify %s
// RUN: %clang -fsyntax-only -pedantic -Xclang -verify -x c++ %s
// RUN: %clang -E -Xclang -verify %s -o /dev/null

// clang-format off
#include <consthash/consthash.h>

#define DRAGON "textures/castle/dark_dragon_rough_07.png"
#define GRASS "textures/forest/dark_grass_mask_48.png"
CONSTHASH_ALLOW_COLLISION(GRASS, DRAGON);
CONSTHASH_ALLOW_COLLISION("Textures\\Cave\\Red_Tank_Diffuse_09.png",
                          "sounds/castle/rusty_rifle_drop_17.wav");

consthash_t ids[] = {
  HASH_PATH("textures/cave/RED_TANK_diffuse_09.png"),
  HASH("sounds/castle/rusty_rifle_drop_17.wav"),
  HASH("costarring"),
  HASH("liquid"),

  // A third name with the value is still reported.
  HASH(DRAGON),                                  // expected-note {{is used here}}
  HASH(GRASS),
  HASH("sounds/space/burnt_goblin_walk_21.wav"), // expected-error {{both hash to 0xaea5fd0a}}
};

// The pair may follow its uses.
CONSTHASH_ALLOW_COLLISION("costarring", "liquid");

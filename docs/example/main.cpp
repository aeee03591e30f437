// Plays the level script on standard input. Names in the script are hashed as
// they are read; names in the code were hashed by the compiler.
#include "world.h"
#include <consthash/names.h>
#include <stdio.h>
#include <stdlib.h>

int main() {
  World world;
  char verb[64], first[64], second[64];
  while (scanf("%63s %63s %63s", verb, first, second) == 3) {
    const consthash_t subject = consthash_str(first);
    const consthash_t object = consthash_str(second);
    switch (consthash_str(verb)) {
    case HASH("event/spawn"):
      printf(world.spawn(subject, object) ? "%s appears\n" : "%s cannot\n",
             first);
      break;
    case HASH("event/attack"): {
      const int health = world.attack(subject, object);
      if (health < 0)
        printf("%s swings at thin air\n", first);
      else
        printf("%s hits %s, who has %d left\n", first, second, health);
      break;
    }
    case HASH("console/name"): {
      // Only a debug build from CMake has the names.
      const char *name = consthash_name(strtoul(first, nullptr, 16));
      printf("%s is %s\n", first, name ? name : "not a known name");
      break;
    }
    default:
      fprintf(stderr, "unknown verb %s\n", verb);
      return 1;
    }
  }
  puts(world.won() ? "You win." : "You lose.");
}

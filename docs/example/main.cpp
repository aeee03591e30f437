// Plays the level script on standard input. Names in the script are hashed as
// they are read; names in the code were hashed by the compiler.
#include "world.h"
#include <stdio.h>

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
    default:
      fprintf(stderr, "unknown verb %s\n", verb);
      return 1;
    }
  }
  puts(world.won() ? "You win." : "You lose.");
}

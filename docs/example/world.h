// The creatures of a level, each found by the hash of its name.
#ifndef WORLD_H
#define WORLD_H

#include <consthash/map.h>

struct Creature {
  int health;
  int strength;
};

class World {
public:
  // False if the kind is unknown, the name is taken or the level is full.
  bool spawn(consthash_t name, consthash_t kind);

  // The target's health after the blow, or -1 if either one is not there.
  int attack(consthash_t attacker, consthash_t target);

  bool won() const;

private:
  static constexpr unsigned capacity = 16;
  Creature pool[capacity] = {};
  unsigned spawned = 0;
  consthash::HashMap<Creature, capacity> alive;
};

#endif

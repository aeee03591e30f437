#include "world.h"

bool World::spawn(consthash_t name, consthash_t kind) {
  if (spawned == capacity)
    return false;
  Creature &creature = pool[spawned];
  switch (kind) {
  case HASH("hero/knight"):
    creature = {30, 9};
    break;
  case HASH("enemy/orc"):
    creature = {15, 6};
    break;
  case HASH("enemy/slime"):
    creature = {8, 2};
    break;
  default:
    return false;
  }
  if (!alive.try_insert(name, &creature))
    return false;
  ++spawned;
  return true;
}

int World::attack(consthash_t attacker, consthash_t target) {
  const Creature *from = alive.find(attacker);
  Creature *to = alive.find(target);
  if (!from || !to)
    return -1;
  to->health -= from->strength;
  if (to->health > 0)
    return to->health;
  alive.erase(target);
  return 0;
}

bool World::won() const {
  return alive.size() == 1 && alive.contains(HASH("actor/player"));
}

// Uses all of the map, with every kind of key that it takes.
#include <consthash/map.h>

using consthash::HashMap;

struct Enemy;

struct Handle {
  operator consthash_t() const { return number; }
  consthash_t number;
};

enum { unnamed_enumerator = 1 };
enum Named { named_enumerator = 2 };

struct Ids {
  static const unsigned never_defined = 3;
};

template <class Map> static unsigned use(Map &map, Enemy *enemy, int number) {
  const Handle handle = {4};
  map.insert(0, enemy);
  map.insert(HASH("door"), enemy);
  map.insert_or_assign(handle, enemy);
  map.try_insert(number, enemy);
  map.erase(0);
  map.erase(static_cast<unsigned short>(number));
  map.erase(unnamed_enumerator);
  map.erase(named_enumerator);
  map.erase(Ids::never_defined);
  for (typename Map::iterator it = map.begin(); it != map.end();)
    it = it->second == enemy ? ++it : map.erase(it);

  const Map &constant = map;
  unsigned found = 0;
  for (typename Map::const_iterator it = map.begin(); it != map.end(); it++)
    found += constant.find((*it).first) == enemy && constant.contains(handle);
#ifdef __cpp_range_based_for
  for (auto &entry : constant)
    found += entry.second == enemy;
#endif
  if (constant.full() || constant.empty())
    map.clear();
  return found + constant.size() + constant.max_size();
}

struct Maps {
  HashMap<Enemy, 1> one;
  HashMap<Enemy, 64> small;
  HashMap<Enemy, 300> medium;
  HashMap<Enemy, 100, consthash64_t> wide;
};

unsigned use_all(Maps &maps, Enemy *enemy, int number);
unsigned use_all(Maps &maps, Enemy *enemy, int number) {
  maps.wide.insert(HASH64("door"), enemy);
  return use(maps.one, enemy, number) + use(maps.small, enemy, number) +
         use(maps.medium, enemy, number) + use(maps.wide, enemy, number);
}

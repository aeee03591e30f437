// The map is a range for the standard views. The optimiser must see that their
// pairs are the map's slots. Clang 14 cannot compile libstdc++'s views.
//
// RUN: g++ -std=c++20 -O2 -Wall -Wextra -Werror %headers %s -o %t && %t

#include <consthash/map.h>

#if defined(__clang__) && __clang_major__ < 16
int main() {}
#else
#include <ranges>

using Map = consthash::HashMap<int, 8>;

[[gnu::noinline]] static int *assign_through(Map &map, Map::value_type &entry,
                                             int *first, int *second) {
  entry.second = first;
  map.insert_or_assign(entry.first, second);
  return entry.second;
}

int main() {
  int one = 1, ten = 10, sum = 0;
  Map map;
  map.insert(100, &one);
  map.insert(1000, &ten);
  for (const int *value : map | std::views::values)
    sum += *value;
  for (const consthash_t key : std::as_const(map) | std::views::keys)
    sum += static_cast<int>(key);
  return sum != 1111 || assign_through(map, *map.begin(), &one, &ten) != &ten;
}
#endif

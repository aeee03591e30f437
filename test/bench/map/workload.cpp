#include "workload.h"

#include <algorithm>
#include <boost/unordered/unordered_flat_set.hpp>
#include <random>
#include <string>

// The names that collide are left out, as they would not build.
static consthash_t nth_name(unsigned n) {
  static std::vector<consthash_t> names;
  static boost::unordered_flat_set<consthash_t> seen;
  static unsigned tried = 0;
  while (names.size() <= n) {
    const char *const folders[] = {"sfx/step_", "enemy/orc", "ui/menu/item"};
    const std::string name = folders[tried % 3] + std::to_string(tried / 3);
    ++tried;
    if (seen.insert(consthash_str(name.c_str())).second)
      names.push_back(consthash_str(name.c_str()));
  }
  return names[n];
}

Workload::Workload(Scenario scenario) {
  const unsigned length = std::max(65536U, scenario.entries);
  std::mt19937 random(scenario.entries);
  unsigned issued = 0;
  const auto new_key = [&] {
    return scenario.handles ? ++issued : nth_name(issued++);
  };

  first_keys.resize(scenario.entries);
  std::generate(first_keys.begin(), first_keys.end(), new_key);
  std::vector<consthash_t> live = first_keys;
  const auto any_live = [&]() -> consthash_t & {
    return live[random() % live.size()];
  };
  const auto replace_one = [&] {
    consthash_t &key = any_live();
    const Replacement replacement{key, new_key()};
    key = replacement.inserted;
    return replacement;
  };

  if (scenario.aged)
    std::generate_n(std::back_inserter(aging), 2 * length, replace_one);

  // An aged map is asked for keys that it once held.
  for (unsigned i = 0; i != length; ++i) {
    hits.keys.push_back(any_live());
    misses.keys.push_back(scenario.aged ? aging[random() % aging.size()].erased
                                        : new_key());
  }
  hits.present = length;
  std::shuffle(misses.keys.begin(), misses.keys.end(), random);
  for (unsigned i = 0; i != length; ++i) {
    const bool hit = random() % 2;
    mixed.keys.push_back((hit ? hits : misses).keys[i]);
    mixed.present += hit;
  }

  // New handles follow on from the last one that was inserted.
  issued = scenario.entries + aging.size();
  std::generate_n(std::back_inserter(churn), length / 2, replace_one);
  for (unsigned i = length / 2; i-- != 0;)
    churn.push_back({churn[i].inserted, churn[i].erased});
}

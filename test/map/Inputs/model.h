// Drives a HashMap and a std::map with the same seeded operations. It needs no
// test framework, so that it also runs on other processors.
#ifndef CONSTHASH_TEST_MAP_MODEL_H
#define CONSTHASH_TEST_MAP_MODEL_H

#include <consthash/map.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#define MODEL_CHECK(condition)                                                 \
  ((condition) ? void() : throw std::logic_error(#condition))

// Times this, a 32-bit key comes out of map_spread() as it went in.
constexpr consthash_t unspread = 0x0e8b2f51;

// Each pattern turns 0, 1, 2... into distinct keys.
template <class Key> struct KeyPattern {
  const char *name;
  Key (*key)(Key);
  bool makes_long_chains;
};

template <class Key> std::vector<KeyPattern<Key>> key_patterns() {
  constexpr int bits = 8 * sizeof(Key);
  return {
      {"up from zero", [](Key i) { return i; }, false},
      {"down from all ones", [](Key i) { return Key(~i); }, false},
      {"scattered", [](Key i) { return Key(i * 0xd6e8feb86659fd93); }, false},
      {"top bits only", [](Key i) { return Key(i << (bits - 18)); }, false},
      {"one chain", [](Key i) { return Key(consthash_t(i * unspread)); }, true},
      {"four chains",
       [](Key i) { return Key(consthash_t((i / 4 + (i << 30)) * unspread)); },
       true},
  };
}

template <unsigned N, class Key> class Model {
public:
  explicit Model(KeyPattern<Key> pattern)
      : pattern(pattern),
        key_count(pattern.makes_long_chains ? std::min(2 * N + 2, 600U)
                                            : 2 * N + 2) {}

  // Goes from full to sparse and back, so that every slot is used and reused.
  void run() {
    for (int round = 0; round != 2; ++round) {
      for (unsigned i = 0; i != key_count; ++i)
        try_insert(pattern.key(i));
      for (int i = 0; i != 2000; ++i)
        step();
      compare_and_erase(2);
      continue_with_a_copy();
      for (int i = 0; i != 2000; ++i)
        step();
      compare_and_erase(8);
    }
    map->clear();
    expected.clear();
    for (int i = 0; i != 500; ++i)
      step();
    compare_and_erase(1);
    MODEL_CHECK(map->begin() == map->end());
  }

private:
  using Map = consthash::HashMap<int, N, Key>;

  int *any_value() { return &values[random() % 64]; }

  void try_insert(Key key) {
    int *value = any_value();
    const bool fits =
        expected.size() < N && expected.emplace(key, value).second;
    MODEL_CHECK(map->try_insert(key, value) == fits);
  }

  void step() {
    const Key key = pattern.key(random() % key_count);
    const auto found = expected.find(key);
    const bool present = found != expected.end();
    const bool room = expected.size() < N;
    MODEL_CHECK(map->find(key) == (present ? found->second : nullptr));
    MODEL_CHECK(map->contains(key) == present);
    MODEL_CHECK(map->size() == expected.size());
    MODEL_CHECK(map->empty() == expected.empty() && map->full() == !room);

    switch (random() % 5) {
    case 0:
      if (room && !present)
        map->insert(key, expected[key] = any_value());
      break;
    case 1:
      if (room || present)
        map->insert_or_assign(key, expected[key] = any_value());
      break;
    case 2:
      try_insert(key);
      break;
    default:
      MODEL_CHECK(map->erase(key) == (expected.erase(key) == 1));
    }
  }

  // One pass must meet every entry once, while it erases one in `odds` of them.
  void compare_and_erase(unsigned odds) {
    std::map<Key, int *> unseen = expected;
    for (auto it = map->begin(); it != map->end();) {
      MODEL_CHECK(unseen.erase(it->first) == 1);
      MODEL_CHECK(it->second == expected[it->first]);
      MODEL_CHECK(it->second == map->find(it->first));
      if (random() % odds == 0) {
        expected.erase(it->first);
        it = map->erase(it);
      } else {
        it->second = expected[it->first] = any_value();
        ++it;
      }
    }
    MODEL_CHECK(unseen.empty() && map->size() == expected.size());
  }

  void continue_with_a_copy() { map.reset(new Map(*map)); }

  KeyPattern<Key> pattern;
  unsigned key_count;
  std::mt19937 random{N};
  int values[64] = {};
  std::unique_ptr<Map> map{new Map};
  std::map<Key, int *> expected;
};

// Empty when the maps agree for every pattern, and else what went wrong.
template <unsigned N, class Key> std::string model_failure() {
  for (const auto &pattern : key_patterns<Key>()) {
    try {
      Model<N, Key>(pattern).run();
    } catch (const std::logic_error &failure) {
      return std::to_string(N) + " entries, " + std::to_string(sizeof(Key)) +
             "-byte keys " + pattern.name + ": " + failure.what() + "\n";
    }
  }
  return "";
}

template <class Key, unsigned... Sizes> std::string model_failures() {
  std::string failures;
  for (auto run : {model_failure<Sizes, Key>...})
    failures += run();
  return failures;
}

#endif

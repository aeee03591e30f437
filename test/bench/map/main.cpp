// Times HashMap and its peers. Each result is named
// capacity/percent full/keys/age/operation/map.
#include "workload.h"

#include <consthash/map.h>

#include <absl/container/flat_hash_map.h>
#include <benchmark/benchmark.h>
#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/version.hpp>
#include <memory>
#include <string>
#include <tuple>
#include <unordered_map>

namespace {

// Few enough to stay in the cache, so that the time is the map's.
struct Object {
  unsigned weight = 1;
} objects[64];

// A peer with its default hash, reserved, behind HashMap's interface.
template <template <class...> class Map> class Peer {
public:
  explicit Peer(unsigned capacity) { map.reserve(capacity); }
  Object *find(consthash_t key) const {
    const auto found = map.find(key);
    return found == map.end() ? nullptr : found->second;
  }
  void insert(consthash_t key, Object *object) { map.insert({key, object}); }
  void erase(consthash_t key) { map.erase(key); }

private:
  Map<consthash_t, Object *> map;
};

template <unsigned N> struct Ours : consthash::HashMap<Object, N> {
  explicit Ours(unsigned) {}
};

// The caller tests the result, as real ones do. Without that, a lookup with no
// branches would look better than it is.
template <class Map>
[[gnu::noinline]] unsigned look_up(const Map &map, const Lookups &lookups) {
  unsigned weight = 0;
  for (const consthash_t key : lookups.keys)
    if (const Object *object = map.find(key))
      weight += object->weight;
  return weight;
}

template <class Map>
[[gnu::noinline]] void replace(Map &map, const std::vector<Replacement> &all) {
  for (const Replacement replacement : all) {
    map.erase(replacement.erased);
    map.insert(replacement.inserted, &objects[replacement.inserted % 64]);
  }
}

// One map, filled and aged.
struct Contender {
  virtual ~Contender() = default;
  virtual unsigned found(const Lookups &lookups) const = 0;
  virtual void churn(const std::vector<Replacement> &replacements) = 0;
};

template <class Map> struct ContenderOf : Contender {
  ContenderOf(unsigned capacity, const Workload &work) : map(capacity) {
    for (const consthash_t key : work.first_keys)
      map.insert(key, &objects[key % 64]);
    replace(map, work.aging);
  }
  unsigned found(const Lookups &lookups) const override {
    return look_up(map, lookups);
  }
  void churn(const std::vector<Replacement> &replacements) override {
    replace(map, replacements);
  }
  Map map;
};

struct Entrant {
  const char *name;
  std::unique_ptr<Contender> (*make)(unsigned capacity, const Workload &);
};

template <class Map>
std::unique_ptr<Contender> make(unsigned capacity, const Workload &work) {
  return std::make_unique<ContenderOf<Map>>(capacity, work);
}

struct Operation {
  const char *name;
  Lookups Workload::*lookups; // Null for erase with insert.
};

// Erasing comes last, since it ages a fresh map.
const Operation operations[] = {{"hit", &Workload::hits},
                                {"miss", &Workload::misses},
                                {"mixed", &Workload::mixed},
                                {"erase and insert", nullptr}};

struct Cell {
  std::string name;
  unsigned capacity;
  Scenario scenario;
};

// Filling a map takes longer than timing it, so one cell's maps are kept.
auto prepare(const Cell &cell, Entrant entrant) {
  static std::string current;
  static std::unique_ptr<Workload> work;
  static std::unordered_map<std::string, std::unique_ptr<Contender>> maps;
  if (current != cell.name) {
    current = cell.name;
    maps.clear();
    work = std::make_unique<Workload>(cell.scenario);
  }
  auto &map = maps[entrant.name];
  if (!map)
    map = entrant.make(cell.capacity, *work);
  return std::tie(*work, *map);
}

void measure(benchmark::State &state, const Cell &cell, Operation operation,
             Entrant entrant) {
  const auto [work, map] = prepare(cell, entrant);
  // This also wins the caches back from the map before.
  const Lookups &lookups =
      operation.lookups ? work.*operation.lookups : work.hits;
  if (map.found(lookups) != lookups.present)
    state.SkipWithError("the map found the wrong number of keys");

  for (auto pass : state) {
    if (operation.lookups)
      benchmark::DoNotOptimize(map.found(lookups));
    else
      map.churn(work.churn);
  }
  state.SetItemsProcessed(state.iterations() * (operation.lookups
                                                    ? lookups.keys.size()
                                                    : work.churn.size()));
}

// The maps take turns, so that a busy spell on the machine slows them alike.
void add_cell(const Cell &cell, Entrant ours) {
  const Entrant entrants[] = {ours,
                              {"boost", make<Peer<boost::unordered_flat_map>>},
                              {"absl", make<Peer<absl::flat_hash_map>>},
                              {"std", make<Peer<std::unordered_map>>}};
  for (const Operation operation : operations)
    for (int round = 0; round != 3; ++round)
      for (const Entrant entrant : entrants) {
        const auto name = cell.name + operation.name + "/" + entrant.name;
        benchmark::RegisterBenchmark(name.c_str(), measure, cell, operation,
                                     entrant)
            ->Iterations(cell.capacity > 65536 ? 1 : 4);
      }
}

void add_capacity(unsigned capacity, Entrant ours) {
  for (const unsigned percent : {50, 75, 100})
    for (const bool handles : {false, true})
      for (const bool aged : {false, true})
        add_cell({std::to_string(capacity) + "/" + std::to_string(percent) +
                      (handles ? "/handles" : "/names") +
                      (aged ? "/aged/" : "/fresh/"),
                  capacity,
                  {capacity * percent / 100, handles, aged}},
                 ours);
}

template <unsigned... Capacities> void add_capacities() {
  (add_capacity(Capacities, {"consthash", make<Ours<Capacities>>}), ...);
}

} // namespace

int main(int argc, char **argv) {
  benchmark::Initialize(&argc, argv);
  benchmark::AddCustomContext("boost", BOOST_LIB_VERSION);
  add_capacities<16, 60, 256, 1000, 4096, 20000, 65536, 262144, 1000000>();
  benchmark::RunSpecifiedBenchmarks();
}

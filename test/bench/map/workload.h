// The keys that every map is given, in the order that it is given them.
#ifndef CONSTHASH_BENCH_MAP_WORKLOAD_H
#define CONSTHASH_BENCH_MAP_WORKLOAD_H

#include <consthash/consthash.h>

#include <vector>

struct Scenario {
  unsigned entries;
  bool handles; // Counted up from 1, or else hashed names.
  bool aged;
};

struct Replacement {
  consthash_t erased, inserted;
};

struct Lookups {
  std::vector<consthash_t> keys;
  unsigned present = 0;
};

// The streams are random, and too long for a branch predictor to learn.
struct Workload {
  explicit Workload(Scenario scenario);

  std::vector<consthash_t> first_keys;
  std::vector<Replacement> aging;
  Lookups hits, misses, mixed;
  // Its second half undoes its first, so that it can be run again.
  std::vector<Replacement> churn;
};

#endif

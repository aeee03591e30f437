// Times a constant table and its peers, over the entries that cases/table.py
// writes. Prints a line for each: contender, stream, nanoseconds a lookup.
#include <consthash/table.h>

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <map>
#include <random>
#include <string>
#include <vector>

// entries.h defines ENTRIES(X), which calls X(name, key, weight) for each, and
// gperf.h has gperf's table of the same.
#if __has_include("entries.h")
#include "entries.h"
#else
#define ENTRIES(X) X("door", HASH("door"), 1)
#endif
#if __has_include("gperf.h")
#include "gperf.h"
#endif

#define AS_PAIR(name, key, weight) {key, weight},
#define AS_NAMED(name, key, weight) {key, {name, weight}},
#define AS_CASE(name, key, weight)                                             \
  case key:                                                                    \
    return weight;

namespace {

struct Named {
  const char *name;
  unsigned weight;
};

constexpr auto table = consthash::make_table<unsigned>({ENTRIES(AS_PAIR)});
constexpr auto named = consthash::make_table<Named>({ENTRIES(AS_NAMED)});
const boost::unordered_flat_map<consthash_t, unsigned>
    flat_map(std::initializer_list<std::pair<const consthash_t, unsigned>>{
        ENTRIES(AS_PAIR)});

// Each contender tests what it found, as real callers do, and gives the weight
// or 0.
unsigned by_table(consthash_t key) {
  const unsigned *found = table.find(key);
  return found ? *found : 0;
}

unsigned by_switch(consthash_t key) {
  switch (key) {
    ENTRIES(AS_CASE)
  default:
    return 0;
  }
}

unsigned by_flat_map(consthash_t key) {
  const auto found = flat_map.find(key);
  return found != flat_map.end() ? found->second : 0;
}

// Like gperf, it compares the text, so that no unknown word is let through.
unsigned by_table_and_text(const std::string &text) {
  const Named *found = named.find(consthash::hash(text));
  return found && !std::strcmp(found->name, text.c_str()) ? found->weight : 0;
}

template <auto LookUp, class Key>
[[gnu::noinline]] unsigned total_weight(const std::vector<Key> &stream) {
  unsigned total = 0;
  for (const Key &key : stream)
    total += LookUp(key);
  return total;
}

// Random, and too long for a branch predictor to learn.
struct Stream {
  Stream(const char *name, unsigned percent_present) : name(name) {
    std::mt19937 random(percent_present);
    while (keys.size() != 65536) {
      const Named &entry = named.begin()[random() % named.size()].second;
      std::string text = entry.name;
      if (random() % 100 < percent_present)
        weight += entry.weight;
      else
        text[random() % text.size()] = static_cast<char>('A' + random() % 26);
      keys.push_back(consthash::hash(text));
      texts.push_back(text);
    }
  }

  const char *name;
  std::vector<consthash_t> keys;
  std::vector<std::string> texts;
  unsigned weight = 0;
};

std::map<std::string, double> least_times;

template <auto LookUp, class Key>
void measure(const char *contender, const Stream &stream,
             const std::vector<Key> &keys) {
  // This also wins the caches back from the contender before.
  if (total_weight<LookUp>(keys) != stream.weight) {
    std::fprintf(stderr, "%s found the wrong entries\n", contender);
    std::exit(1);
  }
  timespec start, end;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
  const volatile unsigned total = total_weight<LookUp>(keys);
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
  static_cast<void>(total);
  const double time = (1e9 * static_cast<double>(end.tv_sec - start.tv_sec) +
                       static_cast<double>(end.tv_nsec - start.tv_nsec)) /
                      static_cast<double>(keys.size());
  double &least =
      least_times.try_emplace(contender + std::string(" ") + stream.name, time)
          .first->second;
  least = std::min(least, time);
}

} // namespace

int main() {
  // The contenders take turns, so that a busy spell slows them alike.
  for (const Stream &stream :
       {Stream("hit", 100), Stream("miss", 0), Stream("mixed", 50)})
    for (int round = 0; round != 15; ++round) {
      measure<by_table>("table", stream, stream.keys);
      measure<by_switch>("switch", stream, stream.keys);
      measure<by_flat_map>("boost", stream, stream.keys);
      measure<by_table_and_text>("text", stream, stream.texts);
#if __has_include("gperf.h")
      measure<by_gperf>("gperf", stream, stream.texts);
#endif
    }
  for (const auto &[what, time] : least_times)
    std::printf("%s %f\n", what.c_str(), time);
}

// Hashes each line of a file in every way, and prints for each way its name,
// the nanoseconds that a line takes, and the sum of the values.

#include <consthash/consthash.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <string>
#include <vector>

#if __has_include(<entt/core/hashed_string.hpp>)
#include <entt/core/hashed_string.hpp>
#define HAS_ENTT
#endif

namespace {

using Name = const std::string &;

consthash_t step(consthash_t hash, char c) {
  return (hash ^ static_cast<unsigned char>(c)) * 16777619U;
}

consthash_t loop_str(Name name) {
  consthash_t hash = 2166136261U;
  for (const char *c = name.c_str(); *c; ++c)
    hash = step(hash, *c);
  return hash;
}

consthash_t loop_bytes(Name name) {
  consthash_t hash = 2166136261U;
  for (char c : name)
    hash = step(hash, c);
  return hash;
}

consthash_t loop_path(Name name) {
  consthash_t hash = 2166136261U;
  for (const char *c = name.c_str(); *c; ++c)
    hash = step(hash, *c == '\\' ? '/' : *c >= 'A' && *c <= 'Z' ? *c + 32 : *c);
  return hash;
}

struct Way {
  const char *name;
  consthash_t (*hash)(Name);
  double best = 1e30;
  consthash_t sum = 0;
};

} // namespace

int main(int, char **arguments) {
  std::ifstream file(arguments[1]);
  std::vector<std::string> names;
  for (std::string line; std::getline(file, line);)
    names.push_back(line);

  std::vector<Way> ways = {
      {"consthash_str", [](Name n) { return consthash_str(n.c_str()); }},
      {"consthash_bytes",
       [](Name n) { return consthash_bytes(n.data(), n.size()); }},
      {"consthash::hash", [](Name n) { return consthash::hash(n); }},
      {"consthash_path_str",
       [](Name n) { return consthash_path_str(n.c_str()); }},
      {"loop_str", loop_str},
      {"loop_bytes", loop_bytes},
      {"loop_path", loop_path},
#ifdef HAS_ENTT
      {"entt_str",
       [](Name n) { return entt::hashed_string::value(n.c_str()); }},
      {"entt_bytes",
       [](Name n) { return entt::hashed_string::value(n.data(), n.size()); }},
#endif
  };

  // The ways take turns, so that a busy spell slows them all alike.
  const int rounds = 15, passes = 20;
  for (int round = 0; round != rounds; ++round)
    for (Way &way : ways) {
      const std::clock_t start = std::clock();
      for (int pass = 0; pass != passes; ++pass)
        for (Name name : names)
          way.sum += way.hash(name);
      way.best = std::min(way.best, static_cast<double>(std::clock() - start));
    }

  const double hashes = passes * static_cast<double>(names.size());
  for (const Way &way : ways)
    std::printf("%s %g %lu\n", way.name,
                way.best * 1e9 / CLOCKS_PER_SEC / hashes,
                static_cast<unsigned long>(way.sum));
}

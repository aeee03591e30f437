// Prints the nanoseconds that consthash_name and std::unordered_map take to
// name a value. The file that is given lists the embedded names.
#define CONSTHASH_EMBEDDED_NAMES
#include <consthash/names.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <random>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

std::unordered_map<consthash_t, const char *> by_value;

// A call, as consthash_name is.
[[gnu::noinline]] const char *from_map(consthash_t id) {
  const auto found = by_value.find(id);
  return found != by_value.end() ? found->second : nullptr;
}

template <auto NameOf> double time_each(const std::vector<consthash_t> &ids) {
  const std::clock_t start = std::clock();
  std::size_t known = 0;
  for (const consthash_t id : ids)
    known += NameOf(id) != nullptr;
  const auto ticks = static_cast<double>(std::clock() - start);
  if (known != ids.size())
    std::exit(1);
  return ticks * 1e9 / CLOCKS_PER_SEC / static_cast<double>(ids.size());
}

} // namespace

int main(int, char **arguments) {
  std::ifstream file(arguments[1]);
  std::vector<std::string> names;
  for (std::string line; std::getline(file, line);)
    names.push_back(line);
  by_value.reserve(names.size());
  for (const std::string &name : names)
    by_value[consthash::hash(name)] = name.c_str();

  std::mt19937 random(1);
  std::vector<consthash_t> ids(1 << 18);
  for (consthash_t &id : ids)
    id = consthash::hash(names[random() % names.size()]);

  // The two take turns, so that a busy spell slows them alike.
  double ours = 1e9, map = 1e9;
  for (int round = 0; round != 15; ++round) {
    ours = std::min(
        ours, time_each<static_cast<decltype(&from_map)>(consthash_name)>(ids));
    map = std::min(map, time_each<from_map>(ids));
  }
  std::printf("%f %f\n", ours, map);
}

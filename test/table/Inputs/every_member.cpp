// Uses all of the table, with every kind of key and value that it takes.
#include <consthash/table.h>

using consthash::make_table;

enum class Sound : consthash_t { Jump = HASH("jump"), Land = HASH("land") };

// It has no default constructor, no assignment, no copy and no address.
struct Stubborn {
  constexpr Stubborn(int given) : number(given) {}
  constexpr Stubborn(Stubborn &&) = default;
#ifndef __AVR__ // Its GCC is too old to get round this.
  void operator&() const = delete;
#endif
  const int number;
};

static int twice(int number) { return 2 * number; }

constexpr auto numbers = make_table<int>({{0, 1}, {HASH("axe"), 15}});
constexpr auto single = make_table<Stubborn>({{HASH("one"), 1}});
constexpr auto typed =
    make_table<const char *, Sound>({{Sound::Jump, "up"}, {Sound::Land, ""}});
constexpr auto wide =
    make_table<int (*)(int), consthash64_t>({{HASH64("twice"), twice}});
constexpr consthash::TableEntry<char[4]> listed[] = {{7, "abc"}, {8, "de"}};
constexpr consthash::Table<char[4], 2> from_array = make_table(listed);

static_assert(*numbers.find(0) == 1 && !numbers.find(1), "");
static_assert(numbers.contains(HASH("axe")) && numbers.size() == 2, "");
static_assert(numbers.begin()->first == 0 && numbers.end()[-1].second == 15,
              "");
static_assert(single.find(HASH("one"))->number == 1, "");
static_assert(**typed.find(Sound::Jump) == 'u', "");
static_assert(typed.contains(HASH("land")), "");
static_assert(!wide.contains(HASH64("twice") ^ 0x100000000), "");
static_assert((*from_array.find(8))[1] == 'e', "");

int use_all(consthash_t key, consthash64_t wide_key);
int use_all(consthash_t key, consthash64_t wide_key) {
  int sum =
      single.contains(key) + typed.contains(key) + from_array.contains(key);
  for (const auto &entry : numbers)
    sum += entry.second;
  if (const int *number = numbers.find(key))
    sum += *number;
  const auto *function = wide.find(wide_key);
  return function ? (*function)(sum) : sum;
}

#include <string>

// Records what fails and carries on, as a build without assertions does.
static std::string failed;
#define CONSTHASH_ASSERT(condition) (failed += (condition) ? "" : #condition)

#include "../map/Inputs/model.h"

#include <cstring>
#include <gtest/gtest.h>
#include <set>
#include <sys/mman.h>
#include <type_traits>
#include <utility>

using consthash::HashMap;

namespace {

int a, b, c;

class Map : public testing::Test {
  void TearDown() override { EXPECT_EQ(std::exchange(failed, ""), ""); }
};

template <unsigned N> HashMap<int, N> full_map() {
  HashMap<int, N> map;
  for (unsigned key = 0; key != N; ++key)
    map.insert(key, &a);
  return map;
}

// The assertion that a misuse trips. It must leave every byte as it was.
template <class AnyMap, class Misuse>
std::string tripped_by(AnyMap &map, Misuse misuse) {
  const auto bytes = [&] {
    return std::string(reinterpret_cast<const char *>(&map), sizeof map);
  };
  const std::string before = bytes();
  misuse();
  EXPECT_EQ(bytes(), before);
  return std::exchange(failed, "");
}

// Measures the work of a lookup without a clock.
template <class Bits> struct CountedKey {
  static inline unsigned comparisons;
  explicit operator Bits() const { return bits; }
  bool operator==(CountedKey other) const {
    ++comparisons;
    return bits == other.bits;
  }
  bool operator!=(CountedKey other) const { return !(*this == other); }
  Bits bits;
};

template <class Bits> void expect_short_chains() {
  using Key = CountedKey<Bits>;
  for (const auto &pattern : key_patterns<Bits>()) {
    HashMap<int, 256, Key> map;
    for (Bits i = 0; i != 256; ++i)
      map.insert(Key{pattern.key(i)}, &a);
    Key::comparisons = 0;
    for (Bits i = 0; i != 512; ++i)
      EXPECT_EQ(map.contains(Key{pattern.key(i)}), i < 256);
    // The hostile patterns must go on being hostile if the hash changes.
    EXPECT_EQ(Key::comparisons > 3 * 512, pattern.makes_long_chains)
        << pattern.name << ": " << Key::comparisons;
  }
}

} // namespace

TEST_F(Map, TakesTheLeastAndGreatestKeys) {
  const consthash_t zero = HASH("ppkttia");
  const consthash_t ones = HASH("voice/dungeon/small_helmet_attack_353.wav");
  HashMap<int, 3> map;
  EXPECT_FALSE(map.contains(zero) || map.contains(ones) || map.erase(zero));
  map.insert(1, &c);
  map.insert(zero, &a);
  map.insert(ones, &b);
  EXPECT_EQ(map.find(0), &a);
  EXPECT_EQ(map.find(0xffffffff), &b);
  EXPECT_TRUE(map.erase(zero) && map.erase(ones));
  EXPECT_FALSE(map.contains(zero) || map.contains(ones));
}

TEST_F(Map, TellsApartWideKeysWithOneHalfInCommon) {
  HashMap<int, 3, consthash64_t> map;
  map.insert(1, &a);
  map.insert(0x100000001, &b);
  map.insert(0x100000000, &c);
  EXPECT_EQ(map.find(1), &a);
  EXPECT_EQ(map.find(0x100000001), &b);
  EXPECT_EQ(map.find(0x100000000), &c);
  EXPECT_FALSE(map.contains(0));
}

TEST_F(Map, AssignsToAPresentKeyWhenFull) {
  auto map = full_map<4>();
  for (unsigned key = 0; key != 4; ++key) {
    map.insert_or_assign(key, &b);
    EXPECT_EQ(map.find(key), &b);
  }
  EXPECT_EQ(map.size(), 4U);
}

TEST_F(Map, KeepsTheRestOfAChainWhicheverKeyIsErased) {
  for (consthash_t erased = 0; erased != 4; ++erased) {
    HashMap<int, 8> map;
    for (consthash_t i = 0; i != 4; ++i)
      map.insert(i * unspread, &a);
    EXPECT_TRUE(map.erase(erased * unspread));
    for (consthash_t i = 0; i != 4; ++i)
      EXPECT_EQ(map.contains(i * unspread), i != erased);
  }
}

TEST_F(Map, DoesNotAge) {
  using Key = CountedKey<consthash_t>;
  HashMap<int, 8, Key> map;
  for (consthash_t key = 0; key != 1008; ++key) {
    EXPECT_TRUE(key < 8 || map.erase(Key{key - 8}));
    map.insert(Key{key}, &a);
  }
  EXPECT_TRUE(map.full());
  Key::comparisons = 0;
  for (consthash_t key = 0; key != 1000; ++key)
    EXPECT_FALSE(map.contains(Key{key}));
  EXPECT_LE(Key::comparisons, 2 * 1000U);
}

TEST_F(Map, HasShortChainsUnlessTheKeysAreChosenAgainstIt) {
  expect_short_chains<consthash_t>();
  expect_short_chains<consthash64_t>();
}

TEST_F(Map, MisuseAssertsAndChangesNothing) {
  auto map = full_map<4>();
  EXPECT_EQ(tripped_by(map, [&] { map.insert(9, &b); }), "map_has_room");
  EXPECT_EQ(tripped_by(map, [&] { map.insert_or_assign(9, &b); }),
            "map_has_room");
  EXPECT_EQ(tripped_by(map, [&] { EXPECT_FALSE(map.try_insert(9, &b)); }), "");

  const auto gone = map.begin();
  map.erase(gone);
  EXPECT_EQ(tripped_by(map, [&] { map.insert(2, &b); }), "key_is_new");
  EXPECT_EQ(tripped_by(map, [&] { EXPECT_FALSE(map.try_insert(2, &b)); }), "");
  EXPECT_EQ(tripped_by(map, [&] { map.erase(gone); }), "points_at_an_entry");
  EXPECT_EQ(tripped_by(map, [&] { map.erase(map.end()); }),
            "points_at_an_entry");
}

TEST_F(Map, ANullValueAssertsAndChangesNothing) {
  HashMap<int, 4> map;
  map.insert(1, &a);
  const std::string expected = "value_is_not_null";
  EXPECT_EQ(tripped_by(map, [&] { map.insert(2, nullptr); }), expected);
  EXPECT_EQ(tripped_by(map, [&] { map.insert_or_assign(1, nullptr); }),
            expected);
  EXPECT_EQ(tripped_by(map, [&] { EXPECT_FALSE(map.try_insert(2, nullptr)); }),
            expected);
}

TEST_F(Map, ALoopMayEraseItsOwnEntryAndOthers) {
  auto map = full_map<64>();
  std::multiset<consthash_t> pairs;
  for (auto &entry : map) {
    pairs.insert(entry.first % 32);
    EXPECT_TRUE(map.erase(entry.first ^ 32));
    EXPECT_TRUE(map.erase(entry.first));
  }
  EXPECT_TRUE(map.empty());
  for (consthash_t pair = 0; pair != 32; ++pair)
    EXPECT_EQ(pairs.count(pair), 1U);
}

TEST_F(Map, ALoopMayInsertOrClear) {
  HashMap<int, 64> map;
  for (unsigned key = 0; key != 8; ++key)
    map.insert(key, &a);
  unsigned met = 0;
  for (auto it = map.begin(); it != map.end(); ++it)
    if (it->first < 8)
      map.insert(100 + met++, &b);
  EXPECT_EQ(met, 8U);

  met = 0;
  for (auto it = map.begin(); it != map.end(); ++it, ++met)
    map.clear();
  EXPECT_EQ(met, 1U);
}

TEST_F(Map, AReferenceOutlivesItsIteratorAndOtherEntries) {
  auto map = full_map<8>();
  auto &[key, value] = *std::next(map.begin(), 7);
  for (unsigned other = 0; other != 8; ++other)
    if (other != key)
      map.erase(other);
  value = &b;
  EXPECT_EQ(map.size(), 1U);
  EXPECT_EQ(map.find(key), &b);
}

TEST_F(Map, WorksWithStandardAlgorithms) {
  auto map = full_map<8>();
  map.insert_or_assign(5, &b);
  const auto &constant = map;
  EXPECT_EQ(std::distance(constant.begin(), constant.end()), 8);
  const auto found =
      std::find_if(constant.begin(), constant.end(),
                   [](auto entry) { return entry.second == &b; });
  map.erase(found);
  EXPECT_FALSE(map.contains(5));
}

TEST_F(Map, CopiesAreIndependent) {
  static_assert(std::is_trivially_copyable_v<HashMap<int, 4>>);
  auto original = full_map<4>();
  HashMap<int, 4> copy;
  copy.insert(9, &b);
  copy = original;
  original.clear();
  EXPECT_TRUE(copy.full() && copy.contains(3) && !copy.contains(9));
  EXPECT_TRUE(original.empty() && !original.contains(3));
}

TEST_F(Map, PointsToAnythingAndNeedsNoConstructorToRun) {
  HashMap<const char, 2> text;
  text.insert(1, "door");
  EXPECT_STREQ(text.find(1), "door");

  HashMap<void, 2> anything;
  anything.insert(1, &a);
  std::memset(static_cast<void *>(&anything), 0, sizeof anything);
  EXPECT_TRUE(anything.try_insert(1, &b) && anything.try_insert(2, &c));
}

// A write would fault, so any number of threads can do the same at once.
TEST_F(Map, ReadsWriteNothing) {
  using Small = HashMap<int, 64>;
  void *page = mmap(nullptr, sizeof(Small), PROT_READ | PROT_WRITE,
                    MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  const Small &map = *new (page) Small(full_map<64>());
  ASSERT_EQ(mprotect(page, sizeof map, PROT_READ), 0);
  for (const auto &entry : map)
    EXPECT_TRUE(map.find(entry.first) && !map.contains(entry.first + 64));
  munmap(page, sizeof map);
}

// The function that the compiler runs also works at run time, where it can be
// given thousands of sets of keys. test/table has those that the compiler
// builds.
#include <consthash/table.h>

#include <functional>
#include <gtest/gtest.h>
#include <map>
#include <random>
#include <utility>
#include <vector>

namespace {

template <class Key> struct Patterns {
  static constexpr unsigned bits = 8 * sizeof(Key);

  Key any() { return static_cast<Key>(random()); }
  Key one_bit() { return Key(1) << random() % bits; }

  // Draws a pattern, and returns a function from 0, 1, 2... to its keys.
  std::function<Key(unsigned)> next() {
    const Key start = random() % 2 ? any() : 0;
    const Key stride = random() % 2 ? one_bit() : any() % 1000 + 1;
    const Key row = random() % 2 ? one_bit() : any();
    const unsigned width = random() % 100 + 2;
    std::vector<Key> flips(20);
    for (Key &flip : flips)
      flip = one_bit();
    switch (random() % 4) {
    case 0:
      return [this](unsigned) { return any(); };
    case 1:
      return [=](unsigned i) { return start + i * stride; };
    case 2:
      return [=](unsigned i) {
        return start + i % width * stride + i / width * row;
      };
    default:
      return [=](unsigned i) {
        Key key = start;
        for (const Key flip : flips)
          key ^= std::exchange(i, i / 2) % 2 * flip;
        return key;
      };
    }
  }

  std::mt19937_64 random;
};

template <unsigned Size, class Key> void expect_like_std_map(unsigned sets) {
  Patterns<Key> patterns{std::mt19937_64(Size)};
  consthash::TableEntry<unsigned, Key> entries[Size];
  while (sets != 0) {
    const auto key_at = patterns.next();
    std::map<Key, unsigned> model;
    for (unsigned i = 0; model.size() != Size && i != 4 * Size; ++i)
      if (const Key key = key_at(i); model.emplace(key, i).second)
        entries[model.size() - 1] = {key, i};
    if (model.size() != Size)
      continue; // The pattern has too few keys.
    --sets;

    const auto table = consthash::make_table(entries);
    for (unsigned i = 0; i != Size; ++i) {
      const Key own = entries[i].first;
      ASSERT_EQ(table.begin()[i].first, own);
      for (const Key key :
           {own, Key(own ^ patterns.one_bit()), key_at(Size + i), Key(0)}) {
        const auto expected = model.find(key);
        const unsigned *found = table.find(key);
        ASSERT_EQ(found != nullptr, expected != model.end()) << key;
        ASSERT_TRUE(!found || *found == expected->second) << key;
      }
    }
  }
}

// Sizes at which the slots are fullest and emptiest, and a position widens.
template <class Key> void expect_every_size_like_std_map() {
  expect_like_std_map<1, Key>(100);
  expect_like_std_map<5, Key>(2000);
  expect_like_std_map<22, Key>(500);
  expect_like_std_map<170, Key>(200);
  expect_like_std_map<257, Key>(50);
  expect_like_std_map<682, Key>(50);
}

TEST(Table, AgreesWithStdMap) { expect_every_size_like_std_map<consthash_t>(); }

TEST(Table, AgreesWithStdMapOnWideKeys) {
  expect_every_size_like_std_map<consthash64_t>();
}

TEST(Table, StopsTheProgramOnADuplicateThatTheCompilerDidNotSee) {
  const volatile consthash_t key = 7;
  EXPECT_DEATH(consthash::make_table<int>({{7, 1}, {key, 2}}), "");
}

} // namespace

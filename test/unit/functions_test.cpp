// The run-time functions, against the macros and at the edges of their input.

#include <consthash/consthash.h>

#include <cstddef>
#include <gtest/gtest.h>
#include <random>
#include <string>
#include <vector>

namespace {

std::string random_bytes(std::mt19937 &random, std::size_t size) {
  std::string bytes(size, '\0');
  for (char &byte : bytes)
    byte = static_cast<char>(random());
  return bytes;
}

TEST(Functions, AgreeWithTheMacros) {
  const std::string name = "Caf\xc3\xa9\\Door";
  EXPECT_EQ(consthash_str(name.c_str()), HASH("Caf\xc3\xa9\\Door"));
  EXPECT_EQ(consthash64_str(name.c_str()), HASH64("Caf\xc3\xa9\\Door"));
  EXPECT_EQ(consthash_path_str(name.c_str()), HASH("caf\xc3\xa9/door"));
  EXPECT_EQ(consthash64_path_str(name.c_str()), HASH64("caf\xc3\xa9/door"));
  EXPECT_EQ(consthash_shift5_str(name.c_str()),
            HASH_SHIFT5("Caf\xc3\xa9\\Door"));
}

TEST(Functions, StopAtTheNulOfAnArray) {
  const char name[32] = "door";
  EXPECT_EQ(consthash_str(name), HASH("door"));
  EXPECT_EQ(consthash::hash(name), HASH("door"));

  char writable[32] = "door";
  EXPECT_EQ(consthash::hash64(writable), HASH64("door"));
  EXPECT_EQ(consthash::hash64(&writable[0]), HASH64("door"));
}

TEST(Functions, CountNulsInARange) {
  const std::string name("a\0b", 3);
  EXPECT_EQ(consthash_bytes(name.data(), name.size()), 0x10f3abd2U);
  EXPECT_EQ(consthash::hash(name), 0x10f3abd2U);
  EXPECT_EQ(consthash::hash(name.c_str()), HASH("a"));
}

// AddressSanitizer guards the byte after each vector.
TEST(Functions, ReadNothingPastTheEnd) {
  const std::vector<char> door = {'d', 'o', 'o', 'r'};
  EXPECT_EQ(consthash_bytes(door.data(), 4), HASH("door"));
  EXPECT_EQ(consthash64_bytes(door.data(), 4), HASH64("door"));
  EXPECT_EQ(consthash_path_bytes(door.data(), 4), HASH("door"));
  EXPECT_EQ(consthash64_path_bytes(door.data(), 4), HASH64("door"));
  EXPECT_EQ(consthash_shift5_bytes(door.data(), 4), HASH_SHIFT5("door"));
  EXPECT_EQ(consthash::hash(door), HASH("door"));

  const std::vector<char> terminated = {'a', '\0'};
  EXPECT_EQ(consthash_shift5_str(terminated.data()), HASH_SHIFT5("a"));
}

TEST(Functions, TakeAnEmptyRangeAtNull) {
  EXPECT_EQ(consthash_bytes(nullptr, 0), HASH(""));
  EXPECT_EQ(consthash64_path_bytes(nullptr, 0), HASH64(""));
  EXPECT_EQ(consthash_shift5_bytes(nullptr, 0), 0U);
  EXPECT_EQ(consthash::hash(std::vector<char>()), HASH(""));
}

TEST(Functions, AppendContinuesAtAnySplit) {
  std::mt19937 random(1);
  const std::string name = random_bytes(random, 100) + "A\\Z";
  const char *const head = name.data();
  for (std::size_t split = 0; split <= name.size(); ++split) {
    const char *const tail = head + split;
    const std::size_t rest = name.size() - split;
    EXPECT_EQ(consthash_append(consthash_bytes(head, split), tail, rest),
              consthash::hash(name));
    EXPECT_EQ(consthash64_append(consthash64_bytes(head, split), tail, rest),
              consthash::hash64(name));
    EXPECT_EQ(
        consthash_path_append(consthash_path_bytes(head, split), tail, rest),
        consthash::hash_path(name));
    EXPECT_EQ(consthash64_path_append(consthash64_path_bytes(head, split), tail,
                                      rest),
              consthash::hash64_path(name));
  }
}

TEST(Functions, PathsFoldOnlyAsciiCapitalsAndBackslash) {
  for (int byte = 0; byte != 256; ++byte) {
    const bool is_capital = byte >= 'A' && byte <= 'Z';
    const char given = static_cast<char>(byte);
    const char folded = static_cast<char>(byte == '\\' ? '/'
                                          : is_capital ? byte - 'A' + 'a'
                                                       : byte);
    EXPECT_EQ(consthash_path_bytes(&given, 1), consthash_bytes(&folded, 1))
        << byte;
    EXPECT_EQ(consthash64_path_bytes(&given, 1), consthash64_bytes(&folded, 1))
        << byte;
  }
}

TEST(Functions, Shift5IsTheClassicLoopOverEveryByte) {
  std::mt19937 random(2);
  for (std::size_t size = 0; size != 40; ++size) {
    const std::string name = random_bytes(random, size);
    consthash_t classic = 0;
    for (auto byte = name.rbegin(); byte != name.rend(); ++byte)
      classic = static_cast<unsigned char>(*byte) + (classic << 5);
    EXPECT_EQ(consthash_shift5_bytes(name.data(), size), classic) << size;
  }
}

TEST(Functions, OverloadsTakeAnyOneByteCharacter) {
  enum class Byte : unsigned char { capital = 'A', last = 0xff };
  const consthash_t expected = HASH("a\xff");
  const unsigned char terminated[] = {'a', 0xff, 0};
  EXPECT_EQ(consthash::hash(terminated), expected);
  EXPECT_EQ(consthash::hash(std::vector<unsigned char>{'a', 0xff}), expected);
  EXPECT_EQ(consthash::hash(std::vector<signed char>{'a', -1}), expected);
  EXPECT_EQ(consthash::hash_path(std::vector<Byte>{Byte::capital, Byte::last}),
            expected);
}

} // namespace

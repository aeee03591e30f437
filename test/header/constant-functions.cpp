// The run-time functions are constexpr from C++14.
//
// RUN: %each-form --only 'c..14|c..20' %s
// RUN: %clangxx -std=c++14 -w -fsyntax-only %s

#include <consthash/consthash.h>

struct Bytes {
  unsigned char bytes[2];
  constexpr const unsigned char *data() const { return bytes; }
  constexpr unsigned size() const { return 2; }
};

static_assert(consthash_str("caf\xc3\xa9") == 0xa82b5049, "");
static_assert(consthash_bytes("a\0b", 3) == 0x10f3abd2, "");
static_assert(consthash64_str("player") == 0x4580fab03b7eb9c0, "");
static_assert(consthash_path_str("Player") == 0x2c99c300, "");
static_assert(consthash64_path_bytes("Player", 6) == 0x4580fab03b7eb9c0, "");
static_assert(consthash_shift5_str("enemy/orc") == 0x25c82225, "");
static_assert(consthash_append(HASH("enemy/"), "orc", 3) == 0x870caad6, "");
constexpr unsigned char buffer[] = {'A', 0xff, 0, 'b', 'c', 'd', 'e', 'f'};
static_assert(consthash_bytes(buffer, 3) == HASH("A\xff\0"), "");
static_assert(consthash64_bytes(buffer, 2) == HASH64("A\xff"), "");
static_assert(consthash_path_bytes(buffer, 2) == HASH("a\xff"), "");
static_assert(consthash64_path_append(HASH64("x"), buffer, 1) == HASH64("xa"),
              "");
static_assert(consthash_shift5_bytes(buffer, 8) == HASH_SHIFT5("A\xff\0bcdef"),
              "");
static_assert(consthash_bytes(nullptr, 0) == HASH(""), "");
static_assert(consthash::hash(u8"player") == 0x2c99c300, "");
static_assert(consthash::hash64_path(Bytes{{'A', 0xff}}) ==
                  HASH64_PATH("a\xff"),
              "");

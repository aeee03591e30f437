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
static_assert(consthash::hash(u8"player") == 0x2c99c300, "");
static_assert(consthash::hash64_path(Bytes{{'A', 0xff}}) ==
                  HASH64_PATH("a\xff"),
              "");

// A use is a constant, and leaves no text, wherever C++ lets a constant stand.
//
// RUN: %each-form --only constexpr --run %s -Wall -Wshadow -pedantic
// RUN: g++ %headers -std=c++20 -g -c %s -o %t.gcc.o
// RUN: clang++ %headers -std=c++20 -g -c %s -o %t.clang.o
// RUN: cat %t.gcc.o %t.clang.o | not grep -a player

#include <consthash/consthash.h>

#define SUM(a, b) ((a) + (b))
#define PLUS_ZERO(a) SUM(a, 0)

// A user's own namespace may have the library's name.
namespace game {
namespace consthash {}

template <consthash_t Value> struct Tag {
  static constexpr consthash_t value = Value;
};

struct Entity {
  consthash_t id = HASH("player");
};

consthash_t by_default(consthash_t id = HASH("player")) { return id; }
consthash_t by_reference(const consthash_t &id) { return id; }

template <class T>
auto in_signature(T zero) -> decltype(zero + HASH("player")) {
  return zero + HASH("player");
}

// A declaration matches its definition, and another name is another overload.
template <class T> int pick(T, Tag<T::value + HASH("player")>);
template <class T> int pick(T, Tag<T::value + HASH("player")>) { return 1; }
template <class T> int pick(T, Tag<T::value + HASH("ppkttia")>) { return 2; }

static_assert(Tag<HASH("player")>::value == 0x2c99c300, "");
static_assert(PLUS_ZERO(HASH("player")) == 0x2c99c300, "");
static_assert(noexcept(HASH("player")), "");

bool all_agree() {
  const consthash_t found[] = {Entity().id, by_default(),
                               by_reference(HASH("player")), in_signature(0U),
                               [] { return HASH("player"); }()};
  for (consthash_t id : found)
    if (id != 0x2c99c300)
      return false;
  return pick(Tag<0>(), Tag<0x2c99c300>()) == 1 &&
         pick(Tag<0>(), Tag<0>()) == 2;
}

} // namespace game

int main() { return game::all_agree() ? 0 : 1; }

// The kinds of function that can be adopted, and the ways to name them.
// RUN: %in-scratch
// RUN: echo _fixed kinds::fixed 'kinds::Functor::operator()' kinds::viewed \
// RUN:   kinds::immediate Named::Named Named::make ::kinds::hidden _label \
// RUN:   kinds::reversed kinds::seeded kinds::Array::Array > functions
// RUN: clang++ -std=c++20 %s -o plain
// RUN: ./plain > expected
// RUN: %clangxx -std=c++20 $(printf ' %adopt=%%s' $(cat functions)) %s \
// RUN:   -o folded
// RUN: ./folded | diff expected -
// RUN: not grep -a secret folded

// RUN: consthash scan $(printf ' --adopt %%s' $(cat functions)) -o names.json \
// RUN:   -- g++ -std=c++20 -c %s 2>&1 | FileCheck %s
// CHECK: kinds::seeded: 1 site read, 1 call unchecked
// RUN: grep -o '"secret/[a-z ]*"' %s | sort -u > written
// RUN: grep -o '^\["[^"]*"' names.json | cut -c2- | sort -u | diff written -

// Folded calls pass through what else reads the tree.
// RUN: %clangxx -std=c++20 $(printf ' %adopt=%%s' $(cat functions)) %s -c -O1 \
// RUN:   -g -fprofile-instr-generate -fcoverage-mapping -fsanitize=undefined

#include "engine.h"

#include <cstdio>
#include <string_view>

namespace kinds {
template <unsigned Size> struct Fixed {
  constexpr Fixed(const char (&given)[Size]) {
    for (unsigned i = 0; i != Size; ++i)
      text[i] = given[i];
  }
  char text[Size] = {};
};
template <Fixed Name> constexpr unsigned operator""_fixed() {
  return engine::hash(Name.text);
}
template <Fixed Name> constexpr unsigned fixed() {
  return engine::hash(Name.text);
}

struct Functor {
  constexpr unsigned operator()(const char *text) const {
    return engine::hash(text);
  }
};

constexpr unsigned long long viewed(std::string_view text) {
  return engine::hash(text.data(), text.size());
}

consteval unsigned immediate(const char *text) { return engine::hash(text); }
consteval engine::Label operator""_label(const char *text, std::size_t size) {
  return {text, size, engine::hash(text, size)};
}

template <class Char> struct BasicNamed {
  constexpr BasicNamed(const Char *text) : value(make(text)) {}
  static constexpr unsigned make(const Char *text) {
    return engine::hash(text);
  }
  unsigned value;
};
const BasicNamed<char> early = "secret/before its alias";

inline namespace v2 {
namespace {
constexpr unsigned hidden(const char *text = "secret/default text") {
  return engine::hash(text);
}
} // namespace
} // namespace v2

constexpr unsigned reversed(std::size_t size, const char *text) {
  return engine::hash(text, size);
}

constexpr unsigned seeded(const char *text, unsigned seed = 1) {
  return engine::hash(text) + seed;
}

// A template shares these calls with its instances.
struct Array {
  template <unsigned Size>
  constexpr Array(const char (&text)[Size]) : value(engine::hash(text)) {}
  unsigned value;
};
template <class T> unsigned shared() {
  return Array{"secret/shared"}.value + Array("secret/also shared").value +
         "secret/shared suffix"_fixed + T();
}
} // namespace kinds

using Named = kinds::BasicNamed<char>;

void show(unsigned long long value) { std::printf("%llx\n", value); }
unsigned late();

int main() {
  using namespace kinds;
  using namespace std::literals;
  show("secret/suffix template"_fixed);
  show(fixed<"secret/template argument">());
  show(Functor()("secret/functor"));
  show(viewed("secret/view"));
  show(viewed("secret/view suffix"sv));
  show(immediate("secret/consteval"));
  show("secret/consteval class"_label);
  show(Named("secret/alias").value + early.value);
  show(Named::make("secret/static member"));
  show(hidden());
  show(reversed(15, "secret/reversed"));
  show(seeded("secret/default seed"));
  // This seed only happens to be the length.
  show(seeded("four", 4));
  show(shared<int>() + late());
}

// Its instance is made after the other has been folded.
template unsigned kinds::shared<char>();
unsigned late() { return kinds::shared<char>() + kinds::shared<long>(); }

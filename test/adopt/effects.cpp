// Folding never changes what a program does.
// RUN: %in-scratch
// RUN: clang++ -std=c++20 -w %s -o plain
// RUN: ./plain > expected
// RUN: %clangxx -std=c++20 -w %adopt=noted %adopt=modern %adopt=differs \
// RUN:   %adopt=agrees %adopt=Counted::Counted %adopt=Shape::Shape \
// RUN:   %adopt=placed %adopt=indirect %adopt=Told::Told \
// RUN:   %adopt=Table::id %s -o folded
// RUN: ./folded | diff expected -
// RUN: FileCheck %s < expected
// RUN: not grep -a secret folded

// Those that are left alone are still checked.
// RUN: not %clangxx -std=c++20 -w %adopt=noted %adopt=modern -DCOLLIDE \
// RUN:   %adopt=Table::id -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=COLLIDE
// COLLIDE: error: hash collision: "mentioner" and "hetairas"
// COLLIDE: error: hash collision: "neurospora" and "heliotropes"

#include "engine.h"
#include <cstdio>
#include <string_view>
#include <type_traits>

constexpr unsigned noted(const char *text) {
  if (!std::is_constant_evaluated())
    std::printf("registered %s\n", text);
  return engine::hash(text);
}

constexpr unsigned modern(const char *text) {
  // clang-format off
  if !consteval {
    std::printf("registered %s\n", text);
  }
  // clang-format on
  return engine::hash(text);
}

constexpr unsigned (*pointer)(const char *) = noted;
constexpr unsigned indirect(const char *text) { return pointer(text); }

constexpr unsigned differs(const char *text) {
  return engine::hash(text) + __builtin_is_constant_evaluated();
}
constexpr unsigned either_way() { return differs("both"); }

constexpr unsigned agrees(std::string_view text) {
  return __builtin_is_constant_evaluated()
             ? engine::hash(text.data())
             : engine::hash(text.data(), text.size());
}

constexpr unsigned placed(const char *text, unsigned line = __builtin_LINE()) {
  return engine::hash(text) + line;
}

struct Counted {
  constexpr Counted(const char *text) : value(engine::hash(text)) {}
  ~Counted() { std::printf("destroyed %x\n", value); }
  unsigned value;
};

struct Shape {
  constexpr Shape(const char *text) : value(engine::hash(text)) {}
  virtual unsigned id() const { return value; }
  unsigned value;
};

struct Told {
  constexpr Told(const char *text) : value(engine::hash(text)) {}
  constexpr operator unsigned() const {
    if (!std::is_constant_evaluated())
      std::puts("converted");
    return value;
  }
  unsigned value;
};

struct Table {
  static constexpr unsigned id(const char *text) { return engine::hash(text); }
};
Table *table() {
  static Table only;
  std::puts("fetched");
  return &only;
}

void show(unsigned value) { std::printf("%08x\n", value); }
void show_shape(const Shape &shape) { show(shape.id()); }

int main() {
  // CHECK: registered hetairas
  // CHECK: registered hetairas
  show(noted("hetairas"));
  show(noted("hetairas"));
  // CHECK: registered duck
  show(modern("duck"));
  // CHECK: registered roll
  show(indirect("roll"));
  // The same call has been seen with no effect.
  // CHECK: fetched
  // CHECK: comma
  show(Table::id("heliotropes"));
  show(table()->id("heliotropes"));
  show(Table::id((std::puts("comma"), "heliotropes")));
  const Table *quiet = table();
  show(quiet->id("secret/static"));
#ifdef COLLIDE
  show(modern("mentioner"));
  show(Table::id((table(), "neurospora")));
#endif

  constexpr unsigned constant = either_way();
  show(constant);
  show(either_way());
  show(agrees("secret/agrees"));
  show(placed("line"));
  show(placed("line"));

  // CHECK: destroyed
  show(Counted("secret/counted").value);
  show_shape("virtual");
  // CHECK: converted
  show(Told("secret/told"));
}

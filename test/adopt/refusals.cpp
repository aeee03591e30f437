// RUN: %clangxx -std=c++17 -fsyntax-only -Xclang -verify %s %adopt=narrow \
// RUN:   %adopt=truth %adopt=Two::Two %adopt=None::None %adopt=plain \
// RUN:   %adopt=salted %adopt=later %adopt=Hidden::Hidden

// RUN: not %clangxx -fsyntax-only '%adopt=hash(const char *)' -xc++ /dev/null \
// RUN:   2>&1 | FileCheck %s
// CHECK: error: cannot adopt "hash(const char *)": write one qualified name

// clang-format off
constexpr unsigned short narrow(const char *) { return 1; }
auto a = narrow("a"); // expected-error {{cannot adopt 'narrow': its value has 16 bits, and only 32 and 64 can be checked}}
auto only_once = narrow("b");

constexpr bool truth(const char *) { return true; }
auto b = truth("a"); // expected-error {{it gives 'bool', and not an integer or a class}}

struct Two {
  constexpr Two(const char *) {}
  constexpr operator bool() const { return true; }
  unsigned low = 0, high = 0;
};
Two c = "a"; // expected-error {{it gives 'Two', which converts to no integer and has 2 integer members}}

struct None {
  constexpr None(const char *) {}
};
None d = "a"; // expected-error {{has 0 integer members}}

unsigned plain(const char *);
auto e = plain("a"); // expected-warning {{cannot evaluate 'plain', so its names are neither folded nor checked: 'plain' is not constexpr}}
auto one_warning = plain("b");

extern unsigned salt;
constexpr unsigned salted(const char *text) { return *text ? salt : 0; }
auto f = salted("a"); // expected-warning {{read of non-const variable 'salt'}}

struct Hidden {
  constexpr Hidden(const char *) {}
  operator unsigned() const;
};
Hidden g = "a"; // expected-warning {{'operator unsigned int' is not constexpr}}

constexpr unsigned later(const char *);
unsigned h() { return later("a"); } // expected-note {{"a" is used here}}
unsigned i() { return later("b"); } // expected-error {{hash collision}}
constexpr unsigned later(const char *) { return 1; }

// Each kind of site is checked, here against the first use of "hetairas".
// RUN: for case in $(seq 1 17); do \
// RUN:   %clangxx %engine -std=c++20 -fsyntax-only -Xclang -verify %s \
// RUN:     -DCASE=$case || exit; \
// RUN: done

#include "engine.h"
using namespace engine;

unsigned first = hash("hetairas"); // expected-note {{"hetairas" is used here}}
template <unsigned> struct Event {};
template <Key> struct Tag {};
template <Key> void tagged();

// expected-error@*:* {{hash collision: "mentioner" and "hetairas"}}
#if CASE == 1
unsigned body() { return hash("mentioner"); }
#elif CASE == 2
Key implicit[] = {"mentioner"};
#elif CASE == 3
Label unfolded = "mentioner"_hs;
#elif CASE == 4
void declared(Key = "mentioner");
#elif CASE == 5
struct Member {
  Key key = "mentioner";
};
#elif CASE == 6
void label(unsigned id) {
  switch (id)
  case "mentioner"_hs:;
}
#elif CASE == 7
Event<hash("mentioner")> *argument;
#elif CASE == 8
template <class T> unsigned never_instantiated() { return hash("mentioner"); }
#elif CASE == 9
template <class T> struct Dependent {
  using Type = Event<hash(T("mentioner"))>;
};
Dependent<View> instance;
#elif CASE == 10
auto lambda = [](auto) { return hash("mentioner"); };
#elif CASE == 11
enum : unsigned { enumerator = hash("mentioner", sizeof "mentioner" - 1) };
#elif CASE == 12
template <unsigned = hash("mentioner")> struct Defaulted;
#elif CASE == 13
Tag<"mentioner"> converted;
#elif CASE == 14
template <class T>
concept Named = T::id == hash("mentioner");
#elif CASE == 15
struct Derived : Event<hash("mentioner")> {};
#elif CASE == 16
void call() { tagged<"mentioner">(); }
#elif CASE == 17
template <class T> struct Base : Event<hash(T("mentioner"))> {};
Base<View> derived;
#endif

// RUN: %clang -x c -std=c99 -fsyntax-only -Xclang -verify %s
// RUN: %clang -std=c++98 -fsyntax-only -Xclang -verify=expected,cxx %s
// RUN: %clang -std=c++20 -fsyntax-only -Xclang -verify=expected,cxx,modern %s
// RUN: %clang -std=c++20 -fsyntax-only -Werror %s \
// RUN:   -fplugin-arg-consthash-no-runtime-literal

// clang-format off
#include <consthash/consthash.h>

#define DOOR "door"
#define FIND(name) consthash_str(name)
#define TWICE(x) ((x) + (x))
#define SILENT(name) consthash_str(name) // NOLINT(runtime-literal)

void loud(consthash64_t id) {
  id += consthash_str("door");             // expected-warning {{'consthash_str' on a string literal keeps the text in the binary and escapes the collision check; use HASH [runtime-literal]}}
  id += consthash64_str("door");           // expected-warning {{use HASH64 [}}
  id += consthash_path_str("door");        // expected-warning {{use HASH_PATH [}}
  id += consthash64_path_str("door");      // expected-warning {{use HASH64_PATH [}}
  id += consthash_shift5_str("door");      // expected-warning {{use HASH_SHIFT5 [}}
  id += consthash_bytes("door", 4);        // expected-warning {{'consthash_bytes' on}}
  id += consthash64_path_bytes("door", 2); // expected-warning {{use HASH64_PATH [}}
  id += consthash_str((const char *)(DOOR)); // expected-warning {{use HASH [}}
  id += FIND("door");                      // expected-warning {{use HASH [}}
  id += TWICE(consthash_str("door"));      // expected-warning {{use HASH [}}
  id += consthash_str("door"); /* NOLINT(mixed-hash) */ // expected-warning {{use HASH [}}
}

void quiet(consthash_t id, const char *text, consthash_size_t size) {
  char array[32] = "door";
  id += consthash_str(text);
  id += consthash_str(array);
  id += consthash_str(id ? text : "door");
  id += consthash_str(__func__);
  id += consthash_bytes("doorbell", size);
  id += consthash_append(HASH("enemy/"), "orc", 3);
  id += consthash_path_append(id, "orc", 3);
  id += (consthash_t)consthash64_append(id, "orc", 3);
  id += sizeof(consthash_str("door"));
  id += FIND(text);
  id += consthash_str("door"); // NOLINT(runtime-literal)
  id += FIND("door");          // NOLINT(runtime-literal)
  id += consthash_str("door"); // NOLINT(mixed-hash, runtime-literal)
  id += SILENT("door");
}

#ifdef __cplusplus
const consthash_t Global = consthash::hash("door"); // cxx-warning {{'consthash::hash' on a string literal}}
void defaulted(consthash64_t = consthash::hash64("door")); // cxx-warning {{use HASH64 [}}

template <class T> struct Holder {
  Holder() : id(consthash::hash_path("door")) {} // cxx-warning {{use HASH_PATH [}}
  T id;
};
template <class T> T once() { return consthash::hash64_path("door"); } // cxx-warning {{use HASH64_PATH [}}
template <class T> T unused() { return consthash_str("door"); } // cxx-warning {{use HASH [}}
template <int N> consthash_t prefix() { return consthash_bytes("doorbell", N + 1); }

namespace game {
consthash_t consthash_str(const char *);
namespace consthash { consthash_t hash(const char *); }
}

void instantiate() {
  Holder<int>(), Holder<long>(), once<consthash64_t>(), once<const consthash64_t>(), defaulted();
  prefix<3>(), prefix<7>();
  game::consthash_str("door"), game::consthash::hash("door");
}
#endif

#if defined(__cplusplus) && __cplusplus >= 202002L
#include <string>
using namespace std::literals;
consthash_t wrapped(const std::string &text, int size) {
  return consthash::hash("door"sv) +                  // modern-warning {{use HASH [}}
         consthash::hash(std::string_view("door")) +  // modern-warning {{use HASH [}}
         consthash::hash(std::string("door")) +       // modern-warning {{use HASH [}}
         consthash::hash(text) + consthash::hash(text + "door") +
         consthash::hash(std::string()) + consthash::hash(std::string(3, 'a')) +
         consthash::hash(std::string_view("doorbell", size));
}
template <class T> consthash_t type_id = 0;
template <> consthash_t type_id<int> = consthash_str("int"); // modern-warning {{use HASH [}}
struct Field { consthash_t id = consthash_str("door"); }; // modern-warning {{use HASH [}}
auto lambda = [](auto) { return consthash_str("door"); }; // modern-warning {{use HASH [}}
constexpr consthash_t maybe() { return consthash_str("door"); } // modern-warning {{use HASH [}}

// A constant expression is required.
constexpr consthash_t Constant = consthash_str("door");
constinit consthash_t early = consthash::hash("door");
consteval consthash_t always() { return consthash_str("door"); }
consteval consthash_t same(consthash_t id) { return id; }
static_assert(consthash_str("door") == HASH("door"));
enum : consthash_t { Enumerator = consthash_str("door") };
char bound[consthash_str("door") % 8 + 1];
alignas(consthash_str("door") * 0 + 8) char aligned;
struct Members {
  static const consthash_t Id = consthash_str("door");
  int bits : consthash_str("door") % 8 + 1;
};
template <consthash_t Id = consthash_str("door")> int constants(consthash_t id) {
  id += lambda(1) + lambda(1.0) + same(consthash_str("door"));
  if constexpr (Id == consthash_str("door"))
    return constants<consthash_str("wall")>(id);
  switch (id) {
  case consthash_str("door"):
  case Id + consthash_str("door"):
    return noexcept(consthash_str("door")) + decltype(consthash_str("door"))();
  }
  return 0;
}
int result = constants(0);
#endif

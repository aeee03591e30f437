// RUN: %clang -x c -std=c99 -fsyntax-only -Wno-switch -Xclang -verify %s
// RUN: %clang -std=c++17 -fsyntax-only -Wno-switch \
// RUN:   -Xclang -verify=expected,cxx %s
// RUN: %clang -std=c++17 -fsyntax-only -Wno-switch -Werror %s \
// RUN:   -fplugin-arg-consthash-no-mixed-hash

// clang-format off
#include <consthash/consthash.h>

static const consthash_t door = HASH("UI/Door"); // expected-note + {{"UI/Door" is hashed here}}
enum { CLASSIC = HASH_SHIFT5("a") };             // expected-note {{"a" is hashed here}}
#define WALL HASH64("wall")

int loud(const char *p, int n) {
  const consthash_t id = consthash_path_str(p);
  const consthash64_t copy = id;
  n += consthash_path_str(p) == HASH("UI/Door");   // expected-warning {{'consthash_path_str' never gives HASH("UI/Door") for that name; use HASH_PATH [mixed-hash]}}
  n += HASH("door") != consthash64_str(p);         // expected-warning {{use HASH64 [}}
  n += consthash_bytes(p, 4) == HASH_SHIFT5("door"); // expected-warning {{use HASH [}}
  n += consthash_shift5_str(p) == HASH("door");    // expected-warning {{use HASH_SHIFT5 [}}
  n += consthash_str(p) == HASH_PATH("UI/Door");   // expected-warning {{use HASH [}}
  n += consthash64_path_str(p) == HASH_PATH("a");  // expected-warning {{use HASH64_PATH [}}
  n += consthash64_append(n, p, 1) == HASH("ab");  // expected-warning {{use HASH64 [}}
  n += (consthash_t)(consthash64_str(p)) == (HASH("door")); // expected-warning {{use HASH64 [}}
  n += consthash_str(p) == (consthash_t)WALL;      // expected-warning {{never gives HASH64("wall")}}
  n += consthash_str(p) == CLASSIC;                // expected-warning {{never gives HASH_SHIFT5("a")}}
  n += id == door;                                 // expected-warning {{use HASH_PATH [}}
  n += copy != HASH("%0\033A");                    // expected-warning {{HASH("%0\x1bA")}}
  switch (id) {
  case HASH("ui/door"):
  case HASH_PATH("UI/Wall"):
  case 7:
    return 1;
  case HASH("UI/Door"):                            // expected-warning {{use HASH_PATH [}}
  case HASH_SHIFT5("door"):                        // expected-warning {{use HASH_PATH [}}
    return 2;
  }
  return n;
}

typedef consthash64_t AssetId;
struct Asset { AssetId id; };
AssetId next_asset(void);

int widths(const char *p, consthash64_t wide, consthash_t narrow, struct Asset *asset,
           unsigned long long any) {
  consthash64_t id = consthash64_str(p), widened = consthash_str(p);
  unsigned long long plain = consthash64_path_str(p);
  int n = id == HASH("door");                 // expected-warning {{'consthash64_str' never gives HASH("door") for that name; use HASH64 [}}
  n += plain == HASH("door");                 // expected-warning {{use HASH64_PATH [}}
  n += HASH_PATH("Door") != wide;             // expected-warning {{a value of type 'consthash64_t' never gives HASH_PATH("Door") for that name; use HASH64_PATH [}}
  n += asset->id == HASH("door");             // expected-warning {{type 'AssetId'}}
  n += next_asset() == HASH("door");          // expected-warning {{use HASH64 [}}
  n += (consthash_t)WALL == narrow;           // expected-warning {{use HASH [}}
  n += widened == HASH("door") || any == HASH("door") || wide == WALL;
  n += (consthash_t)wide == HASH("door") || narrow == HASH_SHIFT5("door");
  switch (wide) {
  case HASH64("door"):
  case HASH("door"):                          // expected-warning {{use HASH64 [}}
    return 1;
  }
  return n;
}

int quiet(const char *p, int n, const consthash_t given) {
  consthash_t changing = consthash_path_str(p);
  const volatile consthash_t shared = consthash_path_str(p);
  const consthash_t itself = itself;
  n += consthash_path_str(p) == HASH("ui/door");
  n += consthash_path_str(p) == HASH_PATH("UI\\Door");
  n += consthash_str(p) == HASH_PATH("ui/door");
  n += consthash_str(p) == door;
  n += consthash64_bytes(p, 4) == WALL;
  n += (consthash_t)consthash64_str(p) == (consthash_t)WALL;
  n += consthash_shift5_str(p) == CLASSIC;
  n += consthash_path_append(HASH("UI/"), p, 4) == HASH("UI/door");
  n += consthash64_str(p) == 0x5e4daa9dU;
  n += consthash64_str(p) < HASH("door");
  n += consthash64_str(p) >> 32 == HASH("door");
  n += consthash64_str(p) == consthash_str(p);
  n += changing == door || shared == door || given == door || itself == door;
  n += consthash64_str(p) == HASH("door"); // NOLINT(mixed-hash)
  switch (changing) {
  case HASH("UI/Door"):
    return 1;
  }
  return n;
}

#ifdef __cplusplus
enum class Event : consthash_t { Jump = HASH("Jump") }; // cxx-note {{is hashed here}}
struct Ids { static constexpr consthash_t Duck{HASH("Duck")}; }; // cxx-note {{is hashed here}}
struct Text { const char *data() const; unsigned size() const; };

template <class T> bool once(T text) {
  return consthash::hash64(text) == HASH("door"); // cxx-warning {{'consthash::hash64' never gives}}
}
template <class T> bool right(T text) { return consthash::hash(text) == HASH("door"); }
bool defaulted(const char *p, const consthash_t id = HASH("A")) { return consthash_path_str(p) == id; }

bool use(const char *p, Ids ids) {
  const auto &id = consthash::hash_path(Text());
  switch (auto local = consthash::hash_path(p)) {
  case door: // cxx-warning {{use HASH_PATH [}}
    return local;
  }
  return static_cast<Event>(id) == Event::Jump || // cxx-warning {{use HASH_PATH [}}
         id == ids.Duck ||                        // cxx-warning {{use HASH_PATH [}}
         Event(consthash::hash(p)) == Event::Jump ||
         consthash::hash(p) == Ids::Duck ||
         once(p) || once(Text()) || right(p) || right(Text());
}

enum class Sound : consthash64_t {
  Jump = HASH64("jump"),
  Duck = HASH("duck"), // cxx-note 2 {{is hashed here}}
};
namespace std {
template <class E> constexpr __underlying_type(E) to_underlying(E e) { return static_cast<__underlying_type(E)>(e); }
}
bool typed(const char *p, Sound sound, Event event) {
  switch (sound) {
  case Sound::Jump:
  case Sound::Duck: // cxx-warning {{use HASH64 [}}
    return event == Event::Jump;
  }
  return sound == Sound{HASH("jump")} ||                          // cxx-warning {{use HASH64 [}} cxx-note {{here}}
         std::to_underlying(Sound::Duck) == consthash64_str(p) || // cxx-warning {{use HASH64 [}}
         Sound{consthash64_str(p)} == Sound::Jump;
}
#endif

/* Every place where an integer constant may stand, in C89 and C++98. */
#include <consthash/consthash.h>

#define CHECK(name, condition) typedef char check_##name[(condition) ? 1 : -1]

CHECK(fnv32, HASH("secret/jump") == 0xadb30212UL);
CHECK(path32, HASH_PATH("Secret\\Jump") == HASH("secret/jump"));
CHECK(path64, HASH64_PATH("Secret\\Jump") == HASH64("secret/jump"));
CHECK(shift5, HASH_SHIFT5("secret/jump") == 0xae8a9913UL);
CHECK(fnv64_high, HASH64("secret/jump") >> 32 == 0xbafae0daUL);
CHECK(fnv64_low, (consthash_t)HASH64("secret/jump") == 0xb690fd32UL);

CHECK(long32, CONSTHASH("secret/a") == HASH("secret/a"));
CHECK(long64, CONSTHASH64("secret/a") == HASH64("secret/a"));
CHECK(long_path32, CONSTHASH_PATH("SECRET/A") == HASH("secret/a"));
CHECK(long_path64, CONSTHASH64_PATH("SECRET/A") == HASH64("secret/a"));
CHECK(long_shift5, CONSTHASH_SHIFT5("secret/jump") == 0xae8a9913UL);

CHECK(size32, sizeof(HASH("secret/a")) == sizeof(consthash_t));
CHECK(size64, sizeof(HASH64("secret/a")) == sizeof(consthash64_t));
CHECK(is_unsigned, HASH("secret/a") * 0 - 1 > 0);

#define FOLDER "secret/"
#define NAMED(word) HASH(FOLDER #word)
#define JUMP HASH("secret/jump")
#define SAME(x) (x)
#define TWICE(x) ((x) ^ (x))
#define DROP(x) 0
#define APPLY(macro, x) macro(x)
CHECK(adjacent, HASH(FOLDER "jump") == JUMP);
CHECK(stringified, NAMED(jump) == JUMP);
CHECK(argument, SAME(SAME(HASH("secret/jump"))) == JUMP);
CHECK(twice, TWICE(HASH("secret/twice")) == 0);
CHECK(dropped, DROP(HASH("secret/dropped")) == 0);
CHECK(applied, APPLY(HASH, "secret/jump") == JUMP);
CHECK(escapes, HASH("secret\x2f\152ump") == JUMP);
CHECK(embedded_nul, HASH("secret/jump\0") != JUMP);
CHECK(neighbours, HASH("secret/a") != HASH("secret/b"));
/* clang-format off */
CHECK(split, HASH(
  "secret/" /* between */
  "ju\
mp") == JUMP);
/* clang-format on */

enum { enumerator = HASH("secret/enumerator") & 0x7fff };

struct widths {
  unsigned bits : 1 + HASH("secret/width") % 8;
  char bytes[1 + HASH("secret/bound") % 8];
};

consthash_t table[] = {HASH("secret/first"), HASH_PATH("secret/second")};
consthash64_t wide = HASH64("secret/wide");

int dispatch(consthash_t id) {
  static const consthash_t local = HASH("secret/local");
  switch (id) {
  case HASH("secret/jump"):
    return 1;
  case HASH_PATH("secret/duck"):
    return 2;
  case HASH_SHIFT5("secret/jump"):
    return enumerator;
  default:
    return id == local || id == HASH("secret/expression");
  }
}

int dispatch64(consthash64_t id) {
  switch (id) {
  case HASH64("secret/jump"):
    return 1;
  default:
    return 0;
  }
}

#ifdef __cplusplus
template <consthash_t Id> struct tag {
  static const consthash_t id = Id;
  static const consthash64_t other = HASH64("secret/member");
};

template <consthash_t Id> consthash_t id_of() { return Id; }
template <> consthash_t id_of<HASH("secret/special")>() { return 0; }

consthash_t instantiate(consthash_t id = HASH("secret/default")) {
  return id + id_of<HASH("secret/argument")>() + tag<JUMP>::id;
}

/* Exactly the types, with no conversion. */
template <class T> char (&is_consthash(T))[1];
char (&is_consthash(consthash_t))[32];
char (&is_consthash(consthash64_t))[64];
CHECK(type32, sizeof(is_consthash(HASH("secret/a"))) == 32);
CHECK(type64, sizeof(is_consthash(HASH64("secret/a"))) == 64);
#endif

#if defined(__cplusplus) && __cplusplus >= 201103L
static_assert(HASH(u8"secret/jump") == JUMP, "");
static_assert(HASH_PATH(R"x(secret\jump)x") == JUMP, "");
static_assert(HASH(u8"secret/"
                   R"(jump)") == JUMP,
              "");
enum class event : consthash_t { jump = JUMP };
#endif

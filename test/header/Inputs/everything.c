/* Uses all of the header, and draws no warning of its own. */
#ifdef __cplusplus
extern "C" {
#endif
#include <consthash/consthash.h>
#ifdef __cplusplus
}
#endif

CONSTHASH_ALLOW_COLLISION("costarring", "liquid");
CONSTHASH_ALLOW_COLLISION("declinate", "macallums");

consthash64_t macros(void);
consthash64_t macros(void) {
  return HASH("secret/\xff") ^ HASH64("secret/A") ^ HASH_PATH("secret\\2") ^
         HASH64_PATH("secret/\xc1") ^ HASH_SHIFT5("\xffzzzzz\xff/secret") ^
         HASH("");
}

#ifndef MACROS_ONLY
#ifdef __cplusplus
namespace {
template <class Hash> Hash zero() { return HASH("ppkttia"); }

struct Text {
  const char *data() const { return "secret/\xff"; }
  int size() const { return 8; }
};
} // namespace
#endif

static consthash64_t buffers(void) {
  const unsigned char bytes[] = {0xff, 'Z', '\\'};
  return consthash_bytes(bytes, 3) ^ consthash64_bytes(bytes, 3) ^
         consthash_path_append(1, bytes, 3) ^
         consthash64_path_append(1, bytes, 3) ^
         consthash_shift5_bytes(bytes, 3);
}

static consthash64_t functions(const char *text) {
  consthash64_t all =
      consthash_str(text) ^ consthash64_str(text) ^ consthash_path_str(text) ^
      consthash64_path_str(text) ^ consthash_shift5_str(text) ^
      consthash_bytes(text, 9) ^ consthash64_bytes(text, 9) ^
      consthash_path_bytes(text, 9) ^ consthash64_path_bytes(text, 9) ^
      consthash_shift5_bytes(text, 9) ^ consthash_append(1, text, 9) ^
      consthash64_append(1, text, 9) ^ consthash_path_append(1, text, 9) ^
      consthash64_path_append(1, text, 9);
#ifdef __cplusplus
  all ^= consthash::hash(text) ^ consthash::hash64(Text()) ^
         consthash::hash_path(Text()) ^ consthash::hash64_path(text) ^
         zero<consthash_t>();
#endif
  return all ^ buffers();
}

int main(void) { return functions("\xffZ\\\x80zz\xff/z") == macros(); }
#endif

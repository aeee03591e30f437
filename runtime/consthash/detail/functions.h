/* The run-time twins of the macros.
 *
 * Nothing in these headers calls a public function, so a call to one, which the
 * plugin's checks look for, is always the user's. */
#ifndef CONSTHASH_DETAIL_FUNCTIONS_H
#define CONSTHASH_DETAIL_FUNCTIONS_H

#include "config.h"

CONSTHASH_DETAIL_FUNCTION unsigned char consthash_detail_path_byte(char c) {
  return CONSTHASH_DETAIL_PATH_BYTE(c);
}

/* Defines consthash_detail_NAME_bytes and consthash_detail_NAME_str, which
 * continue `hash` over a range and over a C string. */
#define CONSTHASH_DETAIL_DEFINE_FNV(name, type, prime, byte)                   \
  CONSTHASH_DETAIL_WRAPS CONSTHASH_DETAIL_FUNCTION type                        \
      consthash_detail_##name##_bytes(type hash, const char *text,             \
                                      consthash_size_t size) {                 \
    for (; size != 0; --size)                                                  \
      hash = (hash ^ byte(*text++)) * (prime);                                 \
    return hash;                                                               \
  }                                                                            \
  CONSTHASH_DETAIL_WRAPS CONSTHASH_DETAIL_FUNCTION type                        \
      consthash_detail_##name##_str(type hash, const char *text) {             \
    while (*text != 0)                                                         \
      hash = (hash ^ byte(*text++)) * (prime);                                 \
    return hash;                                                               \
  }

CONSTHASH_DETAIL_DEFINE_FNV(fnv32, consthash_t, CONSTHASH_DETAIL_PRIME32,
                            CONSTHASH_DETAIL_BYTE)
CONSTHASH_DETAIL_DEFINE_FNV(fnv64, consthash64_t, CONSTHASH_DETAIL_PRIME64,
                            CONSTHASH_DETAIL_BYTE)
CONSTHASH_DETAIL_DEFINE_FNV(path32, consthash_t, CONSTHASH_DETAIL_PRIME32,
                            consthash_detail_path_byte)
CONSTHASH_DETAIL_DEFINE_FNV(path64, consthash64_t, CONSTHASH_DETAIL_PRIME64,
                            consthash_detail_path_byte)

/* Byte i counts 32^i times, so the eighth is already past 32 bits. */
#define CONSTHASH_DETAIL_SHIFT5_REACH 7U

CONSTHASH_DETAIL_WRAPS CONSTHASH_DETAIL_FUNCTION consthash_t
consthash_detail_shift5_bytes(const char *text, consthash_size_t size) {
  consthash_t hash = 0;
  if (size > CONSTHASH_DETAIL_SHIFT5_REACH)
    size = CONSTHASH_DETAIL_SHIFT5_REACH;
  while (size != 0)
    hash = hash * 32U + CONSTHASH_DETAIL_BYTE(text[--size]);
  return hash;
}

/* HASH: FNV-1a, 32 bits. */
CONSTHASH_DETAIL_FUNCTION consthash_t consthash_str(const char *text) {
  return consthash_detail_fnv32_str(CONSTHASH_DETAIL_BASIS32, text);
}
CONSTHASH_DETAIL_FUNCTION consthash_t consthash_bytes(const char *text,
                                                      consthash_size_t size) {
  return consthash_detail_fnv32_bytes(CONSTHASH_DETAIL_BASIS32, text, size);
}
CONSTHASH_DETAIL_FUNCTION consthash_t consthash_append(consthash_t hash,
                                                       const char *text,
                                                       consthash_size_t size) {
  return consthash_detail_fnv32_bytes(hash, text, size);
}

/* HASH64: FNV-1a, 64 bits. */
CONSTHASH_DETAIL_FUNCTION consthash64_t consthash64_str(const char *text) {
  return consthash_detail_fnv64_str(CONSTHASH_DETAIL_BASIS64, text);
}
CONSTHASH_DETAIL_FUNCTION consthash64_t
consthash64_bytes(const char *text, consthash_size_t size) {
  return consthash_detail_fnv64_bytes(CONSTHASH_DETAIL_BASIS64, text, size);
}
CONSTHASH_DETAIL_FUNCTION consthash64_t consthash64_append(
    consthash64_t hash, const char *text, consthash_size_t size) {
  return consthash_detail_fnv64_bytes(hash, text, size);
}

/* HASH_PATH: ASCII case and the kind of slash do not count. */
CONSTHASH_DETAIL_FUNCTION consthash_t consthash_path_str(const char *text) {
  return consthash_detail_path32_str(CONSTHASH_DETAIL_BASIS32, text);
}
CONSTHASH_DETAIL_FUNCTION consthash_t
consthash_path_bytes(const char *text, consthash_size_t size) {
  return consthash_detail_path32_bytes(CONSTHASH_DETAIL_BASIS32, text, size);
}
CONSTHASH_DETAIL_FUNCTION consthash_t consthash_path_append(
    consthash_t hash, const char *text, consthash_size_t size) {
  return consthash_detail_path32_bytes(hash, text, size);
}

/* HASH64_PATH: the same in 64 bits. */
CONSTHASH_DETAIL_FUNCTION consthash64_t consthash64_path_str(const char *text) {
  return consthash_detail_path64_str(CONSTHASH_DETAIL_BASIS64, text);
}
CONSTHASH_DETAIL_FUNCTION consthash64_t
consthash64_path_bytes(const char *text, consthash_size_t size) {
  return consthash_detail_path64_bytes(CONSTHASH_DETAIL_BASIS64, text, size);
}
CONSTHASH_DETAIL_FUNCTION consthash64_t consthash64_path_append(
    consthash64_t hash, const char *text, consthash_size_t size) {
  return consthash_detail_path64_bytes(hash, text, size);
}

/* HASH_SHIFT5. It has no append, since it reads from the last byte. */
CONSTHASH_DETAIL_FUNCTION consthash_t consthash_shift5_str(const char *text) {
  consthash_size_t size = 0;
  while (size != CONSTHASH_DETAIL_SHIFT5_REACH && text[size] != 0)
    ++size;
  return consthash_detail_shift5_bytes(text, size);
}
CONSTHASH_DETAIL_FUNCTION consthash_t
consthash_shift5_bytes(const char *text, consthash_size_t size) {
  return consthash_detail_shift5_bytes(text, size);
}

#endif

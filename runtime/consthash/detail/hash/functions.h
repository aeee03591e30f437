/* The run-time twins of the macros.
 *
 * Nothing in these headers calls a public function, so a call to one, which the
 * plugin's checks look for, is always the user's. */
#ifndef CONSTHASH_DETAIL_HASH_FUNCTIONS_H
#define CONSTHASH_DETAIL_HASH_FUNCTIONS_H

#include "../config.h"

CONSTHASH_DETAIL_FUNCTION unsigned char consthash_detail_path_byte(char c) {
  return CONSTHASH_DETAIL_PATH_BYTE(c);
}

/* What `size` bytes are passed as. C takes any buffer, as memcpy does. In C++ a
 * constant expression cannot read through void *, so overloads.h adds the other
 * one-byte types. */
#ifdef __cplusplus
#define CONSTHASH_DETAIL_BUFFER char
#define CONSTHASH_DETAIL_CHARS(buffer) buffer
#else
#define CONSTHASH_DETAIL_BUFFER void
#define CONSTHASH_DETAIL_CHARS(buffer) (const char *)(buffer)
#endif

/* `hash` times a prime. SDCC multiplies 64 bits slowly, or for the 8051 not at
 * all, and the 64-bit prime is 2^40 + 0x1b3. */
#define CONSTHASH_DETAIL_TIMES_PRIME32(hash) (hash) *= CONSTHASH_DETAIL_PRIME32
#ifdef __SDCC
#define CONSTHASH_DETAIL_TIMES_PRIME64(hash)                                   \
  (hash) += ((hash) << 40) + ((hash) << 8) + ((hash) << 7) + ((hash) << 5) +   \
            ((hash) << 4) + ((hash) << 1)
#else
#define CONSTHASH_DETAIL_TIMES_PRIME64(hash) (hash) *= CONSTHASH_DETAIL_PRIME64
#endif

/* Defines the functions of one FNV algorithm:
 *
 *   str(text)                 hashes a C string
 *   bytes(text, size)         hashes `size` bytes, NULs included
 *   append(hash, text, size)  continues `hash` over `size` more bytes
 *
 * and, for these headers, consthash_detail_ALGORITHM, which is bytes, and
 * consthash_detail_ALGORITHM_append.
 */
#define CONSTHASH_DETAIL_DEFINE_FNV(str, bytes, append, algorithm, type, bits, \
                                    byte)                                      \
  CONSTHASH_DETAIL_WRAPS CONSTHASH_DETAIL_FUNCTION type                        \
      consthash_detail_##algorithm##_append(type hash, const char *text,       \
                                            consthash_size_t size) {           \
    consthash_size_t i = 0;                                                    \
    for (; i != size; ++i) {                                                   \
      hash ^= byte(text[i]);                                                   \
      CONSTHASH_DETAIL_TIMES_PRIME##bits(hash);                                \
    }                                                                          \
    return hash;                                                               \
  }                                                                            \
  CONSTHASH_DETAIL_WRAPS CONSTHASH_DETAIL_FUNCTION type str(                   \
      const char *text) {                                                      \
    type hash = CONSTHASH_DETAIL_BASIS##bits;                                  \
    while (*text != 0) {                                                       \
      hash ^= byte(*text++);                                                   \
      CONSTHASH_DETAIL_TIMES_PRIME##bits(hash);                                \
    }                                                                          \
    return hash;                                                               \
  }                                                                            \
  CONSTHASH_DETAIL_FUNCTION type consthash_detail_##algorithm(                 \
      const char *text, consthash_size_t size) {                               \
    return consthash_detail_##algorithm##_append(CONSTHASH_DETAIL_BASIS##bits, \
                                                 text, size);                  \
  }                                                                            \
  CONSTHASH_DETAIL_FUNCTION type bytes(const CONSTHASH_DETAIL_BUFFER *text,    \
                                       consthash_size_t size) {                \
    return consthash_detail_##algorithm##_append(                              \
        CONSTHASH_DETAIL_BASIS##bits, CONSTHASH_DETAIL_CHARS(text), size);     \
  }                                                                            \
  CONSTHASH_DETAIL_FUNCTION type append(                                       \
      type hash, const CONSTHASH_DETAIL_BUFFER *text, consthash_size_t size) { \
    return consthash_detail_##algorithm##_append(                              \
        hash, CONSTHASH_DETAIL_CHARS(text), size);                             \
  }

CONSTHASH_DETAIL_DEFINE_FNV(consthash_str, consthash_bytes, consthash_append,
                            fnv32, consthash_t, 32, CONSTHASH_DETAIL_BYTE)
CONSTHASH_DETAIL_DEFINE_FNV(consthash64_str, consthash64_bytes,
                            consthash64_append, fnv64, consthash64_t, 64,
                            CONSTHASH_DETAIL_BYTE)
CONSTHASH_DETAIL_DEFINE_FNV(consthash_path_str, consthash_path_bytes,
                            consthash_path_append, path32, consthash_t, 32,
                            consthash_detail_path_byte)
CONSTHASH_DETAIL_DEFINE_FNV(consthash64_path_str, consthash64_path_bytes,
                            consthash64_path_append, path64, consthash64_t, 64,
                            consthash_detail_path_byte)

/* In HASH_SHIFT5 byte i counts 32^i times, so the eighth is already past 32
 * bits. */
#define CONSTHASH_DETAIL_SHIFT5_REACH 7U

CONSTHASH_DETAIL_WRAPS CONSTHASH_DETAIL_FUNCTION consthash_t
consthash_detail_shift5(const char *text, consthash_size_t size) {
  consthash_t hash = 0, weight = 1;
  consthash_size_t i = 0;
  for (; i != size && i != CONSTHASH_DETAIL_SHIFT5_REACH; ++i, weight *= 32U)
    hash += weight * CONSTHASH_DETAIL_BYTE(text[i]);
  return hash;
}

/* There is no append, since a value does not tell how many bytes it has had. */
CONSTHASH_DETAIL_FUNCTION consthash_t consthash_shift5_str(const char *text) {
  consthash_size_t size = 0;
  while (size != CONSTHASH_DETAIL_SHIFT5_REACH && text[size] != 0)
    ++size;
  return consthash_detail_shift5(text, size);
}
CONSTHASH_DETAIL_FUNCTION consthash_t consthash_shift5_bytes(
    const CONSTHASH_DETAIL_BUFFER *text, consthash_size_t size) {
  return consthash_detail_shift5(CONSTHASH_DETAIL_CHARS(text), size);
}

#endif

/* The run-time twins of the macros. */
#ifndef CONSTHASH_DETAIL_FUNCTIONS_H
#define CONSTHASH_DETAIL_FUNCTIONS_H

#include "config.h"

CONSTHASH_DETAIL_FUNCTION unsigned char consthash_detail_byte(char c) {
  return (unsigned char)c;
}

CONSTHASH_DETAIL_FUNCTION unsigned char consthash_detail_path_byte(char c) {
  return (unsigned char)(c == '\\' ? '/' : c >= 'A' && c <= 'Z' ? c + 32 : c);
}

CONSTHASH_DETAIL_FUNCTION consthash_size_t
consthash_detail_length(const char *text) {
  consthash_size_t size = 0;
  while (text[size])
    ++size;
  return size;
}

#define CONSTHASH_DETAIL_FNV(name, type, basis, prime, byte)                   \
  CONSTHASH_DETAIL_FUNCTION type name##_detail(type hash, const char *text,    \
                                               consthash_size_t size) {        \
    consthash_size_t i = 0;                                                    \
    for (; i != size; ++i)                                                     \
      hash = (hash ^ byte(text[i])) * (prime);                                 \
    return hash;                                                               \
  }                                                                            \
  CONSTHASH_DETAIL_FUNCTION type name##_append(type hash, const char *text,    \
                                               consthash_size_t size) {        \
    return name##_detail(hash, text, size);                                    \
  }                                                                            \
  CONSTHASH_DETAIL_FUNCTION type name##_bytes(const char *text,                \
                                              consthash_size_t size) {         \
    return name##_detail(basis, text, size);                                   \
  }                                                                            \
  CONSTHASH_DETAIL_FUNCTION type name##_str(const char *text) {                \
    return name##_detail(basis, text, consthash_detail_length(text));          \
  }

CONSTHASH_DETAIL_FNV(consthash, consthash_t, 0x811c9dc5U, 0x1000193U,
                     consthash_detail_byte)
CONSTHASH_DETAIL_FNV(consthash_path, consthash_t, 0x811c9dc5U, 0x1000193U,
                     consthash_detail_path_byte)
CONSTHASH_DETAIL_FNV(consthash64, consthash64_t, 0xcbf29ce484222325U,
                     0x100000001b3U, consthash_detail_byte)
CONSTHASH_DETAIL_FNV(consthash64_path, consthash64_t, 0xcbf29ce484222325U,
                     0x100000001b3U, consthash_detail_path_byte)

CONSTHASH_DETAIL_FUNCTION consthash_t
consthash_detail_shift5(const char *text, consthash_size_t size) {
  consthash_t hash = 0;
  while (size != 0)
    hash = consthash_detail_byte(text[--size]) + (hash << 5);
  return hash;
}

CONSTHASH_DETAIL_FUNCTION consthash_t
consthash_shift5_bytes(const char *text, consthash_size_t size) {
  return consthash_detail_shift5(text, size);
}

CONSTHASH_DETAIL_FUNCTION consthash_t consthash_shift5_str(const char *text) {
  return consthash_detail_shift5(text, consthash_detail_length(text));
}

#endif

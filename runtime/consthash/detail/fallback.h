/* The macros, where the plugin is not loaded. */
#ifndef CONSTHASH_DETAIL_FALLBACK_H
#define CONSTHASH_DETAIL_FALLBACK_H

#if defined(__cplusplus) && __cplusplus >= 201402L
template <class T, T Value> constexpr T consthash_detail_constant = Value;

#define CONSTHASH_DETAIL_FORCE(type, function, s)                              \
  (+consthash_detail_constant<type, function("" s, sizeof(s) - 1)>)
#define CONSTHASH(s) CONSTHASH_DETAIL_FORCE(consthash_t, consthash_bytes, s)
#define CONSTHASH64(s)                                                         \
  CONSTHASH_DETAIL_FORCE(consthash64_t, consthash64_bytes, s)
#define CONSTHASH_PATH(s)                                                      \
  CONSTHASH_DETAIL_FORCE(consthash_t, consthash_path_bytes, s)
#define CONSTHASH64_PATH(s)                                                    \
  CONSTHASH_DETAIL_FORCE(consthash64_t, consthash64_path_bytes, s)
#define CONSTHASH_SHIFT5(s)                                                    \
  CONSTHASH_DETAIL_FORCE(consthash_t, consthash_shift5_bytes, s)
#endif

#define CONSTHASH_ALLOW_COLLISION(a, b) struct consthash_detail_allowed

#endif

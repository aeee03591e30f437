/* The value types, spelled without a standard header. */
#ifndef CONSTHASH_DETAIL_CONFIG_H
#define CONSTHASH_DETAIL_CONFIG_H

/* The plugin gives its numbers these same types: uint32_t and uint64_t. */
typedef __UINT32_TYPE__ consthash_t;
__extension__ typedef __UINT64_TYPE__ consthash64_t;
typedef __SIZE_TYPE__ consthash_size_t;

#if defined(__cplusplus) && __cplusplus >= 201402L
#define CONSTHASH_DETAIL_FUNCTION constexpr inline
#else
#define CONSTHASH_DETAIL_FUNCTION static __inline__
#endif

#endif

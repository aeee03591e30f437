// Makes a C++ compiler forget how a constant was computed.
//
// A compiler keeps an expression as it was written wherever that is part of a
// type. It then spells the expression out in symbol names, in debug information
// and in __PRETTY_FUNCTION__, which assert stores. So a name would show there.
// Worse, Clang's symbols give only the size of a literal, so two templates that
// differ in a name would become one function.
//
// The bound of an array is the exception: the type char[2 + 3] is char[5], and
// is always spelled so. CONSTHASH_DETAIL_NUMBER32(x) and NUMBER64(x) therefore
// pass `x` through sizeof(char[x]), in as many pieces as size_t needs. That is
// also quicker than a template, and adds less to a precompiled header.
#ifndef CONSTHASH_DETAIL_HASH_NUMBER_H
#define CONSTHASH_DETAIL_HASH_NUMBER_H

#include "../config.h"

// Clang lets an array fill the whole range of size_t, and GCC half of it.
#if defined(__clang__) || (defined(__GNUC__) && !defined(__EDG__) &&           \
                           !defined(__NVCC__) && __SIZEOF_SIZE_T__ > 4)

// The extension is an array of no bytes, for a piece that is 0.
// NOLINTBEGIN(*-avoid-c-arrays): it would be reported at every use.
#define CONSTHASH_DETAIL_PIECE(x)                                              \
  static_cast<consthash_t>(__extension__ sizeof(char[x]))
// NOLINTEND(*-avoid-c-arrays)

#if __SIZEOF_SIZE_T__ >= 4
#define CONSTHASH_DETAIL_NUMBER32 CONSTHASH_DETAIL_PIECE
#else
#define CONSTHASH_DETAIL_NUMBER32(x)                                           \
  (CONSTHASH_DETAIL_PIECE((x) >> 16) << 16 |                                   \
   CONSTHASH_DETAIL_PIECE((x)&0xffffU))
#endif
#define CONSTHASH_DETAIL_NUMBER64(x)                                           \
  (static_cast<consthash64_t>(CONSTHASH_DETAIL_NUMBER32((x) >> 32)) << 32 |    \
   CONSTHASH_DETAIL_NUMBER32((x)&0xffffffffU))

#else

// Compilers other than Clang also forget how a template's argument was written.
extern "C++" {
namespace consthash {
namespace detail {

// A class, since GCC puts a variable template in the object at -O0.
template <class Hash, Hash Value> struct constant {
  static const Hash value = Value;
};

} // namespace detail
} // namespace consthash
}

#define CONSTHASH_DETAIL_NUMBER32(x)                                           \
  (+::consthash::detail::constant<consthash_t, x>::value)
#define CONSTHASH_DETAIL_NUMBER64(x)                                           \
  (+::consthash::detail::constant<consthash64_t, x>::value)

#endif

#endif

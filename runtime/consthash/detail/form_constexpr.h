// For C++11 on: a constexpr function that has to run at compile time.
//
// Compilers interpret it node by node, so it hashes eight bytes in one
// expression, where the run-time functions take one a turn, and the checks are
// in the function and not at each use. No template is instantiated on the text,
// which would put it in symbol names.
#ifndef CONSTHASH_DETAIL_FORM_CONSTEXPR_H
#define CONSTHASH_DETAIL_FORM_CONSTEXPR_H

#include "functions.h"
#include "refusals.h"

#ifdef __cpp_consteval
#define CONSTHASH_DETAIL_EVALUATED consteval
#define CONSTHASH_DETAIL_FORCE(type, call) (call)
#else
#define CONSTHASH_DETAIL_EVALUATED constexpr
#define CONSTHASH_DETAIL_FORCE(type, call)                                     \
  (+::consthash::detail::constant<type, call>::value)
#endif

// `hash`, continued over the first bytes of `text`.
// clang-format off
#define CONSTHASH_DETAIL_STEPS_1(p, byte) ((hash ^ byte(*text)) * (p))
#define CONSTHASH_DETAIL_STEPS_2(p, byte)                                      \
  ((CONSTHASH_DETAIL_STEPS_1(p, byte) ^ byte(text[1])) * (p))
#define CONSTHASH_DETAIL_STEPS_4(p, byte)                                      \
  (((CONSTHASH_DETAIL_STEPS_2(p, byte) ^ byte(text[2])) * (p)                  \
    ^ byte(text[3])) * (p))
#define CONSTHASH_DETAIL_STEPS_8(p, byte)                                      \
  (((((CONSTHASH_DETAIL_STEPS_4(p, byte) ^ byte(text[4])) * (p)                \
      ^ byte(text[5])) * (p) ^ byte(text[6])) * (p) ^ byte(text[7])) * (p))
// clang-format on

// The head of a function that a macro calls. `utf8` is `text` as a u8 literal.
#define CONSTHASH_DETAIL_ENTRY(type, name)                                     \
  template <class Char, class Utf8>                                            \
  CONSTHASH_DETAIL_EVALUATED type name(                                        \
      const Char *text, consthash_size_t size, const Utf8 *utf8)
#define CONSTHASH_DETAIL_IF_UNCONVERTED(value)                                 \
  (CONSTHASH_DETAIL_UTF8 || same(text, utf8, size)                             \
       ? (value)                                                               \
       : consthash_needs_the_execution_character_set_to_be_UTF8_for_this_name())

#if CONSTHASH_DETAIL_CONSTEXPR >= 2014
#define CONSTHASH_DETAIL_DEFINE_ENTRY(name, type, basis, prime, byte)          \
  CONSTHASH_DETAIL_ENTRY(type, name) {                                         \
    CONSTHASH_DETAIL_ASSERT_NARROW(sizeof(Char));                              \
    type hash = CONSTHASH_DETAIL_IF_UNCONVERTED(basis);                        \
    for (; size >= 8; size -= 8, text += 8)                                    \
      hash = CONSTHASH_DETAIL_STEPS_8(prime, byte);                            \
    if (size & 4) {                                                            \
      hash = CONSTHASH_DETAIL_STEPS_4(prime, byte);                            \
      text += 4;                                                               \
    }                                                                          \
    if (size & 2) {                                                            \
      hash = CONSTHASH_DETAIL_STEPS_2(prime, byte);                            \
      text += 2;                                                               \
    }                                                                          \
    return size & 1 ? CONSTHASH_DETAIL_STEPS_1(prime, byte) : hash;            \
  }
#else
// C++11 has no loops. Halving keeps the recursion shallow at any length.
// clang-format off
#define CONSTHASH_DETAIL_DEFINE_ENTRY(name, type, basis, prime, byte)          \
  template <class Char>                                                        \
  constexpr type name##_from(type hash, const Char *text,                      \
                             consthash_size_t size) {                          \
    return size >= 64 ? name##_from(name##_from(hash, text, size / 2),         \
                                    text + size / 2, size - size / 2)          \
         : size >= 8 ? name##_from(CONSTHASH_DETAIL_STEPS_8(prime, byte),      \
                                   text + 8, size - 8)                         \
         : size >= 2 ? name##_from(CONSTHASH_DETAIL_STEPS_2(prime, byte),      \
                                   text + 2, size - 2)                         \
         : size == 1 ? CONSTHASH_DETAIL_STEPS_1(prime, byte)                   \
         : hash;                                                               \
  }                                                                            \
  CONSTHASH_DETAIL_ENTRY(type, name) {                                         \
    CONSTHASH_DETAIL_ASSERT_NARROW(sizeof(Char));                              \
    return name##_from(CONSTHASH_DETAIL_IF_UNCONVERTED(basis), text, size);    \
  }
// clang-format on
#endif

extern "C++" {
namespace consthash {
namespace detail {

// A class, since GCC puts a variable template in the object at -O0.
template <class Hash, Hash Value> struct constant {
  static constexpr Hash value = Value;
};

// Not constexpr, so a call is an error that shows this name.
consthash_t
consthash_needs_the_execution_character_set_to_be_UTF8_for_this_name();

template <class Char, class Utf8>
constexpr bool same(const Char *text, const Utf8 *utf8, consthash_size_t size) {
  return size > 1 ? same(text, utf8, size / 2) &&
                        same(text + size / 2, utf8 + size / 2, size - size / 2)
                  : size == 0 || CONSTHASH_DETAIL_BYTE(*text) ==
                                     CONSTHASH_DETAIL_BYTE(*utf8);
}

CONSTHASH_DETAIL_DEFINE_ENTRY(fnv32, consthash_t, CONSTHASH_DETAIL_BASIS32,
                              CONSTHASH_DETAIL_PRIME32, CONSTHASH_DETAIL_BYTE)
CONSTHASH_DETAIL_DEFINE_ENTRY(fnv64, consthash64_t, CONSTHASH_DETAIL_BASIS64,
                              CONSTHASH_DETAIL_PRIME64, CONSTHASH_DETAIL_BYTE)
CONSTHASH_DETAIL_DEFINE_ENTRY(path32, consthash_t, CONSTHASH_DETAIL_BASIS32,
                              CONSTHASH_DETAIL_PRIME32,
                              CONSTHASH_DETAIL_PATH_BYTE)
CONSTHASH_DETAIL_DEFINE_ENTRY(path64, consthash64_t, CONSTHASH_DETAIL_BASIS64,
                              CONSTHASH_DETAIL_PRIME64,
                              CONSTHASH_DETAIL_PATH_BYTE)

template <class Char>
constexpr consthash_t shift5_of(const Char *text, consthash_size_t size) {
  return size == 0 ? 0U
                   : CONSTHASH_DETAIL_BYTE(*text) +
                         shift5_of(text + 1, size - 1) * 32U;
}

CONSTHASH_DETAIL_ENTRY(consthash_t, shift5) {
  CONSTHASH_DETAIL_ASSERT_NARROW(sizeof(Char));
  return CONSTHASH_DETAIL_IF_UNCONVERTED(
      shift5_of(text, size < CONSTHASH_DETAIL_SHIFT5_REACH
                          ? size
                          : CONSTHASH_DETAIL_SHIFT5_REACH));
}

} // namespace detail
} // namespace consthash
}

// Clang needs no second copy, and would refuse some bytes in a u8 literal.
#ifdef __clang__
#define CONSTHASH_DETAIL_AS_UTF8(s) ""
#else
#define CONSTHASH_DETAIL_AS_UTF8(s) u8"" s
#endif

// Only a literal has quotes on both sides and then an address.
#define CONSTHASH_DETAIL_EVALUATE(type, name, s)                               \
  CONSTHASH_DETAIL_QUIET CONSTHASH_DETAIL_FORCE(                               \
      type, ::consthash::detail::name(*(&"" s ""), sizeof(s) - 1,              \
                                      CONSTHASH_DETAIL_AS_UTF8(s)))

#define CONSTHASH(s) CONSTHASH_DETAIL_EVALUATE(consthash_t, fnv32, s)
#define CONSTHASH64(s) CONSTHASH_DETAIL_EVALUATE(consthash64_t, fnv64, s)
#define CONSTHASH_PATH(s) CONSTHASH_DETAIL_EVALUATE(consthash_t, path32, s)
#define CONSTHASH64_PATH(s) CONSTHASH_DETAIL_EVALUATE(consthash64_t, path64, s)
#define CONSTHASH_SHIFT5(s) CONSTHASH_DETAIL_EVALUATE(consthash_t, shift5, s)

#endif

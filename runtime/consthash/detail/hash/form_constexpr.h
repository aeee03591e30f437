// The form for C++11 on: a constexpr function, called where the language
// demands a constant (see number.h).
//
// A compiler runs such a function in a slow interpreter, in which a turn of a
// loop costs more than a step of the hash. So these take eight bytes in one
// expression, where the run-time functions take one a turn. No template has the
// text as an argument, which would put it in symbol names.
#ifndef CONSTHASH_DETAIL_HASH_FORM_CONSTEXPR_H
#define CONSTHASH_DETAIL_HASH_FORM_CONSTEXPR_H

#include "charset.h"
#include "functions.h"
#include "number.h"

// `hash`, continued over the first 1, 2 or 8 bytes of `text`.
// clang-format off
#define CONSTHASH_DETAIL_STEPS_1 ((hash ^ octet(*text)) * Prime)
#define CONSTHASH_DETAIL_STEPS_2                                               \
  ((CONSTHASH_DETAIL_STEPS_1 ^ octet(text[1])) * Prime)
#define CONSTHASH_DETAIL_STEPS_8                                               \
  (((((((CONSTHASH_DETAIL_STEPS_2 ^ octet(text[2])) * Prime                    \
        ^ octet(text[3])) * Prime ^ octet(text[4])) * Prime                    \
      ^ octet(text[5])) * Prime ^ octet(text[6])) * Prime                      \
    ^ octet(text[7])) * Prime)
// clang-format on

#define CONSTHASH_DETAIL_NEEDS_UTF8                                            \
  "consthash_needs_the_execution_character_set_to_be_UTF8_for_this_name"

// An array whose bound is not constant is an error to most compilers, but
// inside a function GCC and Clang compute it at run time, with the text in the
// program. This makes such a call an error.
#ifdef __has_attribute
#if __has_attribute(__error__)
#define CONSTHASH_DETAIL_NEVER_CALLED                                          \
  __attribute__((                                                              \
      __noinline__,                                                            \
      __error__("this name is too long for the compiler's constexpr limits, "  \
                "or " CONSTHASH_DETAIL_NEEDS_UTF8)))
#endif
#endif
#ifndef CONSTHASH_DETAIL_NEVER_CALLED
#define CONSTHASH_DETAIL_NEVER_CALLED
#endif

extern "C++" {
namespace consthash {
namespace detail {

typedef unsigned char octet;

// Not constexpr, so a call is an error that shows this name.
consthash_t
consthash_needs_the_execution_character_set_to_be_UTF8_for_this_name();

// Halves the range, to keep the recursion shallow.
template <class Char, class Utf8>
constexpr bool same(const Char *text, const Utf8 *utf8, consthash_size_t size) {
  return size == 1
             ? octet(*text) == octet(*utf8)
             : same(text, utf8, size / 2) &&
                   same(text + size / 2, utf8 + size / 2, size - size / 2);
}

template <class Hash, Hash Basis, Hash Prime> struct fnv {
  typedef Hash type;

  template <class Char>
  static constexpr Hash of(const Char *text, consthash_size_t size,
                           Hash hash = Basis) {
#if CONSTHASH_DETAIL_CONSTEXPR >= 2014
    for (; size >= 8; size -= 8, text += 8)
      hash = CONSTHASH_DETAIL_STEPS_8;
    for (; size >= 2; size -= 2, text += 2)
      hash = CONSTHASH_DETAIL_STEPS_2;
    return size != 0 ? CONSTHASH_DETAIL_STEPS_1 : hash;
#else
    // C++11 has no loops. Halving keeps the recursion shallow at any length.
    return size >= 64
               ? of(text + size / 2, size - size / 2, of(text, size / 2, hash))
           : size >= 8 ? of(text + 8, size - 8, CONSTHASH_DETAIL_STEPS_8)
           : size != 0 ? of(text + 1, size - 1, CONSTHASH_DETAIL_STEPS_1)
                       : hash;
#endif
  }
};

template <class Hash, Hash Basis, Hash Prime> struct path {
  typedef Hash type;

  template <class Char>
  static constexpr Hash of(const Char *text, consthash_size_t size,
                           Hash hash = Basis) {
#if CONSTHASH_DETAIL_CONSTEXPR >= 2014
    // Most characters come after the backslash, the last that can change.
    for (const Char *end = text + size; text != end; ++text)
      hash = (hash ^
              (*text > 92 ? octet(*text) : CONSTHASH_DETAIL_PATH_BYTE(*text))) *
             Prime;
    return hash;
#else
    return size >= 64
               ? of(text + size / 2, size - size / 2, of(text, size / 2, hash))
           : size != 0 ? of(text + 1, size - 1,
                            (hash ^ CONSTHASH_DETAIL_PATH_BYTE(*text)) * Prime)
                       : hash;
#endif
  }
};

struct shift {
  typedef consthash_t type;

  template <class Char>
  static constexpr type of(const Char *text, consthash_size_t size) {
    return size > CONSTHASH_DETAIL_SHIFT5_REACH
               ? of(text, CONSTHASH_DETAIL_SHIFT5_REACH)
           : size != 0 ? octet(*text) + of(text + 1, size - 1) * 32U
                       : 0U;
  }
};

// What a macro calls. `utf8` is `text` again, as a u8 literal. They differ if
// the compiler has converted `text` to another character set, and nearly always
// in size, which gives the clearer error.
template <class Algorithm> struct checked {
  template <class Char, consthash_size_t Size, class Utf8,
            consthash_size_t Utf8Size>
  CONSTHASH_DETAIL_NEVER_CALLED static constexpr typename Algorithm::type
  of(const Char (*text)[Size], const Utf8 (&utf8)[Utf8Size]) noexcept {
    static_assert(
        sizeof(Char) == 1,
        "consthash takes a plain or u8 string literal, not a wide one");
    static_assert(CONSTHASH_DETAIL_UTF8 || Size == Utf8Size,
                  CONSTHASH_DETAIL_NEEDS_UTF8);
    return CONSTHASH_DETAIL_UTF8 || detail::same(*text, utf8, Size)
               ? Algorithm::of(*text, Size - 1)
               : consthash_needs_the_execution_character_set_to_be_UTF8_for_this_name();
  }
};

using fnv32 = checked<
    fnv<consthash_t, CONSTHASH_DETAIL_BASIS32, CONSTHASH_DETAIL_PRIME32>>;
using fnv64 = checked<
    fnv<consthash64_t, CONSTHASH_DETAIL_BASIS64, CONSTHASH_DETAIL_PRIME64>>;
using path32 = checked<
    path<consthash_t, CONSTHASH_DETAIL_BASIS32, CONSTHASH_DETAIL_PRIME32>>;
using path64 = checked<
    path<consthash64_t, CONSTHASH_DETAIL_BASIS64, CONSTHASH_DETAIL_PRIME64>>;
using shift5 = checked<shift>;

} // namespace detail
} // namespace consthash
}

// Clang converts nothing, and would refuse some bytes in a u8 literal.
#ifdef __clang__
#define CONSTHASH_DETAIL_U8 ""
#else
#define CONSTHASH_DETAIL_U8 u8""
#endif

// Only a literal can have both an address and quotes on either side, so nothing
// else compiles.
// NOLINTBEGIN(bugprone-macro-parentheses): they would let an expression in.
#define CONSTHASH_DETAIL_FORM(algorithm, s)                                    \
  CONSTHASH_DETAIL_QUIET CONSTHASH_DETAIL_NUMBER_##algorithm(                  \
      ::consthash::detail::algorithm::of(&s, CONSTHASH_DETAIL_U8 s ""))
// NOLINTEND(bugprone-macro-parentheses)

#define CONSTHASH_DETAIL_NUMBER_fnv32 CONSTHASH_DETAIL_NUMBER32
#define CONSTHASH_DETAIL_NUMBER_fnv64 CONSTHASH_DETAIL_NUMBER64
#define CONSTHASH_DETAIL_NUMBER_path32 CONSTHASH_DETAIL_NUMBER32
#define CONSTHASH_DETAIL_NUMBER_path64 CONSTHASH_DETAIL_NUMBER64
#define CONSTHASH_DETAIL_NUMBER_shift5 CONSTHASH_DETAIL_NUMBER32

#endif

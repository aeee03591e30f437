// For C++11 on: a constexpr function that has to run at compile time.
//
// Compilers interpret it node by node, so it hashes eight bytes in one
// expression, where the run-time functions take one a turn, and the checks are
// in the function and not at each use. No template is instantiated on the text,
// which would put it in symbol names.
#ifndef CONSTHASH_DETAIL_HASH_FORM_CONSTEXPR_H
#define CONSTHASH_DETAIL_HASH_FORM_CONSTEXPR_H

#include "charset.h"
#include "functions.h"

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
#define CONSTHASH_DETAIL_STEPS_1 ((hash ^ byte(*text)) * Prime)
#define CONSTHASH_DETAIL_STEPS_2                                               \
  ((CONSTHASH_DETAIL_STEPS_1 ^ byte(text[1])) * Prime)
#define CONSTHASH_DETAIL_STEPS_8                                               \
  (((((((CONSTHASH_DETAIL_STEPS_2 ^ byte(text[2])) * Prime                     \
        ^ byte(text[3])) * Prime ^ byte(text[4])) * Prime                      \
      ^ byte(text[5])) * Prime ^ byte(text[6])) * Prime ^ byte(text[7])) * Prime)
// clang-format on

extern "C++" {
namespace consthash {
namespace detail {

typedef unsigned char byte;

// A class, since GCC puts a variable template in the object at -O0.
template <class Hash, Hash Value> struct constant {
  static constexpr Hash value = Value;
};

// Not constexpr, so a call is an error that shows this name.
consthash_t
consthash_needs_the_execution_character_set_to_be_UTF8_for_this_name();

template <class Char, class Utf8>
constexpr bool same(const Char *text, const Utf8 *utf8, consthash_size_t size) {
  return size == 1
             ? byte(*text) == byte(*utf8)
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
    // Most characters come after the last one that folds.
    for (const Char *end = text + size; text != end; ++text)
      hash = (hash ^
              (*text > 92 ? byte(*text) : CONSTHASH_DETAIL_PATH_BYTE(*text))) *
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
           : size != 0 ? byte(*text) + of(text + 1, size - 1) * 32U
                       : 0U;
  }
};

// What a macro calls. `utf8` is `text` again, as a u8 literal.
template <class Algorithm> struct checked {
  typedef typename Algorithm::type type;

  template <class Char, consthash_size_t Size, class Utf8>
  static CONSTHASH_DETAIL_EVALUATED type of(const Char (*text)[Size],
                                            const Utf8 *utf8) noexcept {
    static_assert(
        sizeof(Char) == 1,
        "consthash takes a plain or u8 string literal, not a wide one");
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

// Only a literal has both an address and quotes on either side.
// NOLINTBEGIN(bugprone-macro-parentheses): they would let an expression in.
#define CONSTHASH_DETAIL_FORM(algorithm, s)                                    \
  CONSTHASH_DETAIL_QUIET CONSTHASH_DETAIL_FORCE(                               \
      ::consthash::detail::algorithm::type,                                    \
      ::consthash::detail::algorithm::of(&s, CONSTHASH_DETAIL_U8 s ""))
// NOLINTEND(bugprone-macro-parentheses)

#endif

"""Puts names in a header, mentions each in idle code, and uses some.

A holder declares a name, and gives an expression for its value. A carrier
passes an expression on through more declarations. In their text, @ is a fresh
number and $ the name or the expression.
"""

import random
import re
import subprocess
import sys
from pathlib import Path

from names import value

C_HOLDERS = [
    ("static const U k@ = $;", "k@"),
    ("static const U k@; static const U k@ = $;", "k@"),
    ("enum { k@ = (int)$ };", "(U)k@"),
    ("static const U k@[] = {0, $};", "k@[1]"),
    ("static const struct { U id; } k@ = {.id = $};", "k@.id"),
    ("static U k@ = $;", "k@"),
    ("static inline U k@(void) { return $; }", "k@()"),
    ("static U k@(void); static U k@(void) { return $; }", "k@()"),
]
C_CARRIERS = [
    ("static inline U f@(void) { return $; }", "f@()"),
    ("static U f@(void) { return $; } static U (*const p@)(void) = f@;",
     "p@()"),
    ("static U f@(void) { return $; }\n"
     "static U g@(void) __attribute__((alias(\"f@\")));", "g@()"),
    ("static void f@(U *out) { sink($); }",
     "({ U v@ __attribute__((cleanup(f@))) = 0; v@; })"),
    ("", "_Generic(0, int: $, default: 0)"),
    ("", "((U[2]){[1] = $})[1]"),
    ("", "({ U v@ = $; v@; })"),
    ("", "__builtin_choose_expr(1, $, 0)"),
]
CXX_HOLDERS = [
    ("constexpr U k@ = $;", "k@"),
    ("inline constexpr U k@ = $;", "k@"),
    ("extern const U k@; inline U f@() { return k@; }\n"
     "inline const U k@ = $;", "f@()"),
    ("namespace { extern const U k@; }\ninline U f@() { return k@; }\n"
     "namespace { const U k@ = $; }\ninline U g@() { return k@; }", "f@()"),
    ("namespace n@ { constexpr U k@ = $; } using n@::k@;", "k@"),
    ("constexpr U k@ = $; constexpr const U &r@ = k@;", "r@"),
    ("enum class E@ : U { k = $ };", "U(E@::k)"),
    ("enum class E@ : U { k = $ }; struct S@ { using enum E@; };",
     "U(S@().k)"),
    ("enum class E@ : U { k = $ }; struct S@ { using enum E@; };\n"
     "inline U idle@() { return U(E@::k); }\n"
     "template <class T> U f@(T t) { return U(t.k); }", "f@(S@())"),
    ("enum class E@ : U { k = $ }; inline U idle@() { return U(E@::k); }",
     "[](auto e) { return U(decltype(e)::k); }(E@())"),
    ("enum class E@ : U { k = $ }; inline U idle@() { return U(E@::k); }\n"
     "template <class T> struct S@ { U id = U(T::k); };", "S@<E@>().id"),
    ("enum class E@ : U { k = $ }; inline U idle@() { return U(E@::k); }\n"
     "template <class T> U f@(U id = U(T::k)) { return id; }", "f@<E@>()"),
    ("enum class E@ : U { k = $ }; inline U idle@() { return U(E@::k); }",
     "library<E@>()"),
    ("struct S@ { static constexpr U k = $; };", "S@::k"),
    ("struct S@ { enum : U { k = $ }; };", "U(S@().k)"),
    ("struct P@ { U a, b; }; static const auto [k@, z@] = P@{$, 0};", "k@"),
    ("template <class> constexpr U k@ = 0;\n"
     "template <> constexpr U k@<int> = $;", "k@<int>"),
    ("constexpr U k@() { return $; }", "k@()"),
    ("consteval U k@() { return $; }", "k@()"),
    ("constexpr auto k@ = [] { return $; };", "k@()"),
]
CXX_CARRIERS = [
    ("inline U f@() { return $; }", "f@()"),
    ("inline U f@(U id = $); inline U f@(U id) { return id; }", "f@()"),
    ("struct S@ { U id = $; };", "S@().id"),
    ("struct S@ { U id; S@() : id($) {} };", "S@().id"),
    ("struct S@ { S@() { sink($); } }; struct T@ { S@ s[2]; };", "(T@(), 0)"),
    ("struct S@ { ~S@() { sink($); } };", "(S@(), 0)"),
    ("struct S@ { operator U() const { return $; } };", "U(S@())"),
    ("struct S@ { virtual U f() { return $; } };", "(new S@)->f()"),
    ("struct S@ { friend U f@(S@) { return $; } };", "f@(S@())"),
    ("struct S@ { U *begin() { sink($); return 0; } U *end() { return 0; } };",
     "[] { for (U id : S@()) return id; return 0U; }()"),
    ("struct S@ { static void operator delete(void *) { sink($); } };",
     "(delete new S@, 0)"),
    ("struct S@ { bool operator==(const S@ &) const { return sink($); } };",
     "(S@() != S@())"),
    ("template <class T> T f@() { return $; }", "f@<U>()"),
    ("template <class T> struct S@ { static inline T id = $; };", "S@<U>::id"),
    ("inline U f@() { static U id = $; return id; }", "f@()"),
    ("static U v@ = sink($);", "v@"),
    ("inline U operator\"\"_s@(unsigned long long) { return $; }", "1_s@"),
    ("", "[id = $] { return id; }()"),
    ("", "[](auto x) { return x + $; }(0U)"),
]
LIBRARY = """#pragma clang system_header
namespace std { template <class T> unsigned fetch() { return unsigned(T::k); } }
template <class T> unsigned library() { return std::fetch<T>(); }
"""


def write_program(generator, holders, carriers, prelude):
    """Returns the names that the source uses, and all that the header has."""
    numbers = iter(range(10**6))

    def apply(construct, operand):
        number = str(next(numbers))
        return [text.replace("@", number).replace("$", operand)
                for text in construct]

    header = ["#include <consthash/consthash.h>", "typedef consthash_t U;",
              "U sink(U);", prelude, 'static const U spare = HASH("spare");']
    source, used = [], []
    # Each construct comes up at least once.
    routes = [(holder, []) for holder in holders] + [
        (generator.choice(holders),
         [carrier, *generator.choices(carriers, k=generator.randrange(3))])
        for carrier in carriers * 3]
    for holder, route in routes:
        name = f"name/{generator.getrandbits(40):x}"
        declarations, expression = apply(holder, f'HASH("{name}")')
        header.append(declarations)
        for carrier in [None, *route]:
            if carrier:
                declarations, expression = apply(carrier, expression)
                header.append(declarations)
            header.append(apply(["static inline U idle@(void) { return $; }"],
                                expression)[0])
        if not route or generator.random() < 0.8:
            used.append(name)
            # Adding to it can keep the value itself out of the generated code.
            source.append(apply(["U use@(void) { return $; }"], expression +
                                generator.choice(["", " + 1"]))[0])
    Path("names.h").write_text("\n".join(header) + "\n")
    Path("game.c").write_text("\n".join(source) + "\n")
    return used, re.findall(r'"(name/\w+)"', "\n".join(header))


def number(name):
    return value("fnv32", name.encode())


def check(arguments, used, every):
    code = subprocess.check_output(
        [*sys.argv[1:], "-w", "-S", "-emit-llvm", "-o", "-", *arguments],
        text=True)
    listed = {int(digits, 16) for digits in
              re.findall(r"^@consthash_collision_fnv32_(\w+)", code, re.M)}
    in_code = {int(digits) % 2**32 for digits in
               re.findall(r"(?<= )-?\d+\b", code)}
    missing = [name for name in every if number(name) not in listed and
               (name in used or number(name) in in_code)]
    assert not missing, (arguments, missing)
    assert number("spare") not in listed, "everything is listed"


Path("library.h").write_text(LIBRARY)
for seed in range(3):
    for language, standard, holders, carriers, prelude in [
            ("c", "-std=gnu17", C_HOLDERS, C_CARRIERS, ""),
            ("c++", "-std=c++20", CXX_HOLDERS, CXX_CARRIERS,
             '#include "library.h"')]:
        print(f"seed {seed}, {language}", flush=True)
        names = write_program(random.Random(seed), holders, carriers, prelude)
        compiler = [*sys.argv[1:], "-w", standard, "-x"]
        source = [standard, "-x", language, "game.c"]

        check([*source, "-include", "names.h"], *names)
        subprocess.run([*compiler, f"{language}-header", "names.h", "-o",
                        "names.pch"], check=True)
        check([*source, "-include-pch", "names.pch"], *names)
        subprocess.run([*compiler, language, "-E", "-include", "names.h",
                        "game.c", "-o", "game.i"], check=True)
        check([standard, "-x", f"{language}-cpp-output".removeprefix("c-"),
               "game.i"], *names)

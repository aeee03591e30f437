"""Generates hash functions and calls of them. The program must print the same
with the plugin as without, keep no folded text, and compute exactly the values
that a scan writes to the database."""

import json
import random
import subprocess
import sys
from pathlib import Path

PRELUDE = """#include <cstdint>
#include <cstdio>
#include <string_view>
template <class T> void show(T value) {
  std::printf("0x%0*llx\\n", int(2 * sizeof value),
              (unsigned long long)value & (~0ULL >> (64 - 8 * sizeof value)));
}
template <class T, T Value> struct Constant { static const T value = Value; };
"""
STEPS = ["h * 33 + c", "(h ^ c) * 16777619", "c + (h << 6) + (h << 16) - h",
         "((h << 5) + (h >> 27)) ^ c", "(h + c) * 1025 ^ (h >> 6)"]
# The parameters, the loop over the text, and a call's arguments.
SIGNATURES = [
    ("const {char} *s", "; *s; ++s", "{text}"),
    ("const {char} *s, std::size_t n", "; n; --n, ++s", "{text}, {size}"),
    ("std::basic_string_view<{char}> v",
     "auto s = v.begin(); s != v.end(); ++s", "{text}"),
    ("const {char} *s, int unused = 3", "; *s; ++s", "{text}"),
]
# The members of a class around the value, and how to read that.
CLASSES = [
    ("{ T value;", "{}.value"),
    ("{ bool flag = true; T value; float weight = 0.5f;", "{}.value"),
    (": Base<T> {", "{}.value"),
    ("{ char tag = 7; T value; short few[3] = {1}; unsigned bits : 3 = 5;"
     " constexpr operator T() const { return value ^ (tag + few[0] + bits); }",
     "T({})"),
    ("{ const void *none = nullptr; union { T value = 0; double other; };"
     " constexpr explicit operator T() const { return value; }", "T({})"),
]
PLACES = [
    "show(@);",
    "{ const T local = @; show(local); }",
    "{ constexpr T local = @; show(local); }",
    "{ static T local = @; show(local); }",
    "show(Constant<T, @>::value);",
    "[](T given = @) { show(given); }();",
    "[kept = @] { show(kept); }();",
    "[](auto) { show(@); }(0);",
    "{ struct Local { T member = @; }; show(Local().member); }",
    "{ struct Local { T member; Local() : member(@) {} };"
    " show(Local().member); }",
    "{ T table[2][1] = {{0}, {@}}; show(table[1][0]); }",
    "show(count ? @ : T());",
    "switch (@) { case @: show(@); }",
]


def generate(rng, number):
    """The name to adopt, its definition, and statements that call it."""
    bits = rng.choice([32, 64])
    char, prefix = rng.choice([("char", "")] * 3 + [("char16_t", "u"),
                                                    ("wchar_t", "L")])
    parameters, loop, arguments = rng.choice(SIGNATURES)
    kind = rng.choice(["function", "enum", "suffix", "class", "class"])
    if kind == "suffix":
        parameters, loop, _ = SIGNATURES[1]
    parameters = parameters.format(char=char)
    body = (f"std::uint{bits}_t h = {rng.getrandbits(31)}; for ({loop}) "
            f"{{ auto c = *s; h = {rng.choice(STEPS)}; }}")
    scope = f"n{number}"
    if kind == "class":
        members, read = rng.choice(CLASSES)
        name, call = f"{scope}::Id::Id", read.format(f"Id({arguments})")
        definition = (f"struct Id {members} constexpr Id({parameters}) "
                      f"{{ {body} value = h; }} }};")
    elif kind == "suffix":
        name, call = f"_h{number}", f"{{text}}_h{number}"
        definition = (f'constexpr T operator""{name}({parameters}) '
                      f"{{ {body} return h; }}")
    else:
        result = "E" if kind == "enum" else "T"
        name, call = f"{scope}::f", f"T(f({arguments}))"
        definition = (f"enum class E : T {{}}; constexpr {result} "
                      f"f({parameters}) {{ {body} return {result}(h); }}")

    calls = []
    for place in rng.sample(PLACES, 6):
        text = f"secret {number}/{rng.randrange(4)}" + rng.choice(["", "é"])
        size = len(text) if prefix else len(text.encode())
        calls.append(place.replace(
            "@", call.format(text=f'{prefix}"{text}"', size=size)))
    return name, (
        f"namespace {scope} {{\nusing T = std::{rng.choice('uu ').strip()}"
        f"int{bits}_t;\n{definition}\n"
        f"{rng.choice(['', 'template <class = int>'])} void run(int count) "
        "{\n" + "\n".join(calls) + "\n}\n}\n")


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE,
                          text=True).stdout


def check(seed, plugin):
    rng = random.Random(seed)
    names, parts = zip(*(generate(rng, number) for number in range(40)))
    Path("game.cpp").write_text(
        PRELUDE + "template <class T> struct Base { T value; };\n"
        + "".join(parts) + "int main(int count, char **) {\n"
        + "".join(f"n{number}::run(count);\n" for number in range(40)) + "}\n",
        encoding="utf-8")
    build = ["clang++", "-std=c++20", "-w", "game.cpp",
             rng.choice(["-fsigned-char", "-funsigned-char"])]
    run(*build, "-o", "plain")
    run(*build, "-o", "folded", f"-fplugin={plugin}",
        *(f"-fplugin-arg-consthash-adopt={name}" for name in names))
    printed = run("./plain")
    assert printed.count("\n") == 40 * 6
    assert run("./folded") == printed, seed
    for encoding in "utf-8", "utf-16-le", "utf-32-le":
        text = "secret".encode(encoding)
        assert text in Path("plain").read_bytes()
        assert text not in Path("folded").read_bytes(), seed

    database = json.loads(run(
        "consthash", "scan", "-o", "-", *(f"--adopt={name}" for name in names),
        "--", *build, "-c"))
    assert {value for _, _, value in database["names"]} == set(printed.split())
    assert all(text.startswith("secret") for text, _, _ in database["names"])


for seed in range(int(sys.argv[2]), int(sys.argv[3])):
    check(seed, sys.argv[1])

"""Prints the first table of docs/compilers.md, from what the compilers do.

With `tcc` it prints tcc's row, and otherwise the rest."""

import sys
from pathlib import Path

from forms import FORMS, HEADERS, output_of
from names import literal, value

PLUGIN, PART = sys.argv[1:]
ROWS = {
    "Clang with the plugin": f"{FORMS['clang-c89-ladder']} -fplugin={PLUGIN}",
    "Clang, C++11 on": FORMS["clang-c++11-constexpr"],
    "GCC, C++11 on": FORMS["gcc-c++11-constexpr"],
    "Clang, C": FORMS["clang-c89-ladder"],
    "Clang, C++98": FORMS["clang-c++98-ladder"],
    "GCC, C": FORMS["gcc-c17-ladder"],
    "GCC, C++98": FORMS["gcc-c++98-ladder"],
    "tcc": FORMS["tcc-c-called"],
    "Sifteo's Clang 3.0, C++": FORMS["clang3-c++98-inlined"],
}


def source(code, name="probe"):
    Path(f"{name}.c").write_text(f"#include <consthash/consthash.h>\n{code}\n")
    return f"{name}.c"


def returning(name, function="f"):
    return f"consthash_t {function}(void) {{ return HASH({literal(name)}); }}"


def compiled(compiler, code):
    """The object's bytes, or nothing."""
    passed, _ = output_of(compiler + ["-c", source(code), "-o", "probe.o"])
    return Path("probe.o").read_bytes() if passed else b""


def case_labels(compiler):
    code = 'int f(consthash_t i) { switch (i) { case HASH("a"): return 1; } ' \
        "return 0; }"
    return "yes" if compiled(compiler, code) else "no"


def initialisers(compiler):
    number = value("fnv32", b"secret").to_bytes(4, sys.byteorder)
    if not compiled(compiler, 'consthash_t id = HASH("secret");'):
        return "no"
    output_of(["llvm-objcopy", "--dump-section=.data=data", "probe.o"])
    data = Path("data")
    found = data.exists() and data.read_bytes() == number
    data.unlink(missing_ok=True)
    return "yes" if found else "no"


def left(compiler):
    made = compiled(compiler, returning(b"secret"))
    assert made
    number = value("fnv32", b"secret").to_bytes(4, sys.byteorder)
    kinds = ["text"] * (b"secret" in made) + ["arithmetic"] * (
        number not in made)
    return ", ".join(kinds) or "nothing"


def longest(compiler):
    if not compiled(compiler, returning(b"x" * 65)):
        assert compiled(compiler, returning(b"x" * 64))
        return "64 bytes"
    assert compiled(compiler + ["-w"], returning(b"x" * 20000))
    # What a compiler evaluates, it stops at some limit of its own.
    is_evaluated = any("c++11" in word for word in compiler)
    return "20,000 bytes or more" if is_evaluated else "any"


def collides(command):
    passed, said = output_of(command)
    return not passed and "5e4daa9d" in said


def collides_in_compile(compiler):
    both = source(returning(b"liquid") + returning(b"costarring", "g"))
    return collides(compiler + ["-c", both, "-o", "probe.o"])


def checks(compiler):
    files = [source(returning(b"liquid"), "a"),
             source(returning(b"costarring", "g") + "int main(void) {}", "b")]
    found = {"compile": collides_in_compile(compiler),
             "link": collides(compiler + files + ["-o", "program"]),
             "scan": collides(["consthash", "scan", "--", *compiler, *files])}
    return ", ".join(check for check, did in found.items() if did)


def launched(compiler):
    if any("-fplugin" in word for word in compiler):
        return "not needed"
    launch = ["consthash", "launch", *compiler]
    found = (case_labels(launch), initialisers(launch), left(launch),
             longest(launch) != "64 bytes", collides_in_compile(launch))
    return "all" if found == ("yes", "yes", "nothing", True, True) else found


for row, line in ROWS.items():
    if (row == "tcc") == (PART == "tcc"):
        cells = [str(cell(line.split() + [HEADERS])) for cell in (
            case_labels, initialisers, left, longest, checks, launched)]
        print(f"| {' | '.join([row, *cells])} |")

"""Puts a name in each place of a signature that a compiler may spell out.

Each place is a function template whose signature holds NAME. Two files define
it, with two names of one length and with bodies that return different numbers.
The program is right if each file's call reaches its own body. No object may
hold a name, as text or as the character codes of a symbol, even with debug
information and __PRETTY_FUNCTION__.

usage: signatures.py [--refused] COMPILER FLAG...
With --refused, the compiler must instead refuse each place."""

import re
import subprocess
import sys
from pathlib import Path

from forms import HEADERS, output_of
from names import MACROS

# The first standard that has it, the declaration, and the arguments of a call.
PLACES = {
    "member_template":
        (98, "int F(W, typename W::template Event<NAME>)",
         "World(), World::Event<NAME>()"),
    "dependent_operand":
        (98, "int F(W, Tag<W::zero + NAME>)", "World(), Tag<NAME>()"),
    "array_bound":
        (98, "int F(W, char (*)[W::zero + NAME % 999 + 1])", "World(), 0"),
    "enable_if":
        (98, "typename If<W::zero != NAME>::type F(W)", "World()"),
    "conditional":
        (98, "int F(W, Tag<(W::zero ? 1 : NAME)> * = 0)", "World()"),
    "template_parameter":
        (11, "@, typename If<W::zero != NAME>::type = 0> int F(W)", "World()"),
    "default_template_argument":
        (11, "@, consthash64_t Id = NAME> int F(W)", "World()"),
    "alias":
        (11, "int F(W, Alias<NAME>)", "World(), Alias<NAME>()"),
    "decltype":
        (11, "auto F(W w) -> decltype(int(w.zero + NAME))", "World()"),
    "decltype_of_call":
        (11, "auto F(W w) -> decltype(w.template get<NAME>())", "World()"),
    "noexcept_operator":
        (11, "int F(W, Tag<noexcept(W::zero + NAME)> * = 0)", "World()"),
    "noexcept_type":
        (17, "int F(W, void (*)() noexcept(W::zero != NAME))", "World(), 0"),
    "fold_expression":
        (17, "@, int... I> int F(W, Tag<(NAME + ... + I)> * = 0)", "World()"),
    "auto_argument":
        (17, "int F(W, typename W::template Any<NAME> * = 0)", "World()"),
    "requires_clause":
        (20, "requires(W::zero != NAME) int F(W)", "World()"),
    "trailing_requires":
        (20, "int F(W w) requires requires { w.template get<NAME>(); }",
         "World()"),
    "concept_argument":
        (20, "@, Other<NAME> V> int F(W, V)", "World(), World()"),
    "class_argument":
        (20, "int F(W, typename W::template Any<Id{NAME}> * = 0)", "World()"),
    "sizeof": (98, "int F(W, Tag<sizeof(W::zero + NAME)> * = 0)", "World()"),
    "gnu_decltype": (98, "int F(W, __decltype(W::zero + NAME))", "World(), 0"),
    "noexcept_specifier":
        (11, "int F(W) noexcept(W::zero != NAME)", "World()"),
    "lambda":
        (14, "int F(W w, int = [](auto v) -> decltype(int(v + NAME)) { "
         "return keep(__PRETTY_FUNCTION__), 0; }(0))", "World()"),
}

PRELUDE = """\
#include <consthash/consthash.h>
template <consthash64_t> struct Tag {};
template <bool> struct If { typedef int type; };
struct World {
  static const consthash_t zero = 0;
  template <consthash64_t> struct Event {};
  template <consthash64_t> int get() const;
#if __cplusplus >= 201703L
  template <auto> struct Any;
#endif
};
#if __cplusplus >= 201103L
template <consthash64_t Value> using Alias = Tag<Value>;
#endif
#if __cplusplus >= 202002L
struct Id { consthash64_t value; };
template <class W, consthash64_t Value> concept Other = W::zero != Value;
#endif
void keep(const char *);
"""

MAIN = """\
void keep(const char *) {}
void calls1(), calls2();
static int status;
extern "C" int puts(const char *);
void expect(bool right, const char *place) {
  if (!right)
    status = puts(place);
}
int main() { calls1(); calls2(); return status != 0; }
"""

refused = sys.argv[1] == "--refused"
compiler = [*sys.argv[1 + refused:], HEADERS]
standard = re.search(r"-std=c\+\+(\w+)", " ".join(compiler))[1]
year = int(standard.replace("2b", "23")) % 98
driver = next(word for word in compiler if re.match(r"(clang|g)\+\+", word))
is_clang = "clang" in driver


def source(number, name, places):
    """File 1 or 2. The macros take turns, so that each is in several places."""
    definitions, calls = "", ""
    for index, place in enumerate(places):
        _, declaration, arguments = places[place]
        macro = list(MACROS.values())[index % len(MACROS)]
        head = declaration.replace("@", "template <class W") \
            if "@" in declaration else f"template <class W> {declaration}"
        function = f"in_{place}" + (str(number) if place in one_symbol else "")
        head = head.replace("F(", f"{function}(")
        body = f"{{ keep(__PRETTY_FUNCTION__); return {number}; }}"
        use = f'{macro}("{name}")'
        definitions += f"{head} {body}\n".replace("NAME", use)
        calls += (f'  expect({function}({arguments}) == {number}, "{place}");\n'
                  .replace("NAME", use))
    path = Path(f"file{number}.cpp")
    path.write_text(f"{PRELUDE}{definitions}void expect(bool, const char *);\n"
                    f"void calls{number}() {{\n{calls}}}\n")
    return path


def succeed(command):
    passed, said = output_of(command)
    if not passed or said:
        sys.exit(f"{' '.join(map(str, command))}\n{said}")


places = {place: row for place, row in PLACES.items() if row[0] % 98 <= year}
if not is_clang:
    # GCC cannot put this operator in a symbol, whatever its operand.
    places.pop("noexcept_operator", None)
# Places that are no part of a symbol, so that even with pasted integers the two
# files would define one function. There only the text is looked for.
one_symbol = {"noexcept_specifier", "lambda"}
version = subprocess.check_output([driver, "-dumpversion"], text=True)
if int(version.split(".")[0]) < (18 if is_clang else 14):
    one_symbol |= {"template_parameter", "requires_clause", "trailing_requires",
                   "concept_argument"}

if refused:
    for place, row in places.items():
        passed, said = output_of(
            [*compiler, "-c", source(1, "secret/jump", {place: row})])
        if passed or not re.search("constant|mangl|array bound", said):
            sys.exit(f"{place} is not refused as it should be\n{said:.999}")
    sys.exit()

Path("main.cpp").write_text(MAIN)
# HASH_SHIFT5 reads seven bytes, so the names differ early.
files = [source(1, "1secret", places), source(2, "2secret", places)]
for file in files:
    succeed([*compiler, "-g", "-c", file])
for path in "file1.o", "file2.o":
    found = re.search(rb"[ -~]*(secret|115\D{1,6}101\D{1,6}99\D)[ -~]*",
                      Path(path).read_bytes())
    if found:
        sys.exit(f"{path} holds the name: {found[0].decode()}")
if not any(word.startswith(("--target", "-m32")) for word in compiler):
    succeed([driver, "main.cpp", "file1.o", "file2.o", "-o", "program"])
    succeed(["./program"])

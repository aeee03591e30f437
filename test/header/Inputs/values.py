"""Prints a C89 program that checks every macro and run-time function against
known values. It prints each line that is wrong.

With -DMACROS_ONLY it is one function that an optimiser empties, so that the
object alone shows the result: a reference to `wrong` is a failure."""

import argparse
import random

from names import MACROS, literal, value, vectors

PREFIXES = {"fnv32": "consthash", "fnv64": "consthash64",
            "path32": "consthash_path", "path64": "consthash64_path",
            "shift5": "consthash_shift5"}
# Either side of shift5's reach, the unrolled steps, the halving and the ladder.
LENGTHS = [*range(10), 15, 16, 17, 31, 32, 33, *range(62, 67), 127, 128, 129]
# Either side of what paths fold, of the sign bit and of the terminator.
EDGES = b"\0\1/@AZ[\\]`az{\x7f\x80\xc1\xdc\xff"


def random_names(seed, lengths):
    generator = random.Random(seed)
    for length in lengths:
        name = bytes(generator.choice(generator.choice([EDGES, range(256)]))
                     for _ in range(length))
        yield name, {algorithm: value(algorithm, name) for algorithm in MACROS}


def check(use, expected):
    high, low = divmod(expected, 2**32)
    print(f"  CHECK({use}, {high:#x}UL, {low:#x}UL);")


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--seed", type=int, help="random names, not the vectors")
parser.add_argument("--lengths", type=int, nargs="+", default=LENGTHS)
parser.add_argument("--longest", type=int, default=500)
options = parser.parse_args()
rows = [row for row in (vectors() if options.seed is None else
                        random_names(options.seed, options.lengths))
        if len(row[0]) <= options.longest]
assert rows

print("#include <consthash/consthash.h>")
# The plugin would report the names that share their first seven bytes.
for index, (name, values) in enumerate(rows):
    for earlier, earlier_values in rows[:index]:
        if earlier_values["shift5"] == values["shift5"]:
            print(f"CONSTHASH_ALLOW_COLLISION({literal(earlier)}, "
                  f"{literal(name)});")
print("""
#ifndef OFF_BY
#define OFF_BY 0U
#endif
#define CHECK(use, high, low) \\
  { \\
    const consthash64_t found = use; \\
    if (found >> 32 != high || (found & 0xffffffffUL) != low + OFF_BY) \\
      wrong(__LINE__); \\
  } (void)0
void wrong(int line);
void check_macros(void);
void check_macros(void) {""")
for name, values in rows:
    for algorithm, macro in MACROS.items():
        check(f"{macro}({literal(name)})", values[algorithm])
print("""}

#ifndef MACROS_ONLY
#include <stdio.h>
static int status;
void wrong(int line) {
  printf("wrong value at line %d\\n", line);
  status = 1;
}

int main(void) {
  const char *volatile text;""")
for name, values in rows:
    print(f"  text = {literal(name)};")
    for algorithm, prefix in PREFIXES.items():
        check(f"{prefix}_bytes(text, {len(name)}U)", values[algorithm])
        check(f"{prefix}_str(text)", value(algorithm, name.split(b"\0")[0]))
print("  check_macros();\n  return status;\n}\n#endif")

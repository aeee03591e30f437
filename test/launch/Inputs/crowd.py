"""Prints a program in which many uses share a line, and check their values."""

import random

from names import MACROS, value

pick = random.Random(1)
print("#include <consthash/consthash.h>\n#define SWAP(a, b) b | a\n"
      "#define TWICE(a) a | a\n#define SECOND(a, b) b\n"
      "#define KEEP_SECOND(a, b) SECOND(a, b)\nint main(void) { return 0")


def wrong():
    algorithm = pick.choice(["fnv32", "fnv64", "path32"])
    name = "secret/" + str(pick.randrange(10 ** pick.randrange(1, 12)))
    right = value(algorithm, name.encode())
    return f'({MACROS[algorithm]}("{name}") != {right}u)'


for _ in range(300):
    print(f"#line {pick.randrange(1, 150)}")
    for _ in range(pick.choice([1, 1, 2, 8])):
        print("|", pick.choice([
            wrong(), f"SWAP({wrong()}, {wrong()})", f"TWICE({wrong()})",
            f"KEEP_SECOND({wrong()}, {wrong()})"]), end="")
    print()
print("; }")

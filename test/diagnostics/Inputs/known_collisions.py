"""Prints a -verify test with every row of collisions.tsv."""

from names import MACROS, collisions, literal

print("#include <consthash/consthash.h>\nconsthash64_t ids[] = {")
for algorithm, value, (first, *others) in collisions():
    macro, earlier = MACROS[algorithm], literal(first).replace("134", "\\")
    print(f"{macro}({earlier}), // expected-note {len(others)} "
          f"{{{{{earlier} is used here}}}}")
    for later in map(literal, others):
        print(f"{macro}({later}), // expected-error "
              f"{{{{{later} and {earlier} both hash to {value}}}}}")
print("};")

"""Prints C89 that compiles only if each macro gives each vector's value."""

from names import MACROS, literal, value, vectors

LONG = [(b"secret/" * 3000)[:size] for size in (600, 20000)]
rows = vectors() + [(n, {a: value(a, n) for a in MACROS}) for n in LONG]

print("#include <consthash/consthash.h>")
first_with = {}
for row, (name, values) in enumerate(rows):
    # Only seven bytes reach shift5, so some of the vectors collide.
    for earlier in first_with.setdefault(values["shift5"], []):
        print(f"CONSTHASH_ALLOW_COLLISION({literal(earlier)}, "
              f"{literal(name)});")
    first_with[values["shift5"]].append(name)

    for algorithm, macro in MACROS.items():
        use = f"(consthash64_t){macro}({literal(name)})"
        high, low = divmod(values[algorithm], 2**32)
        print(f"typedef char {algorithm}_{row}[{use} >> 32 == {high:#x}UL && "
              f"({use} & 0xffffffffUL) == {low:#x}UL ? 1 : -1];")

"""Prints a program with a constexpr table for each pattern of keys, of each of
the sizes given. The compiler checks the hits and the misses, and then the
program checks them again, against std::map."""

import itertools
import random
import sys

from names import game_names, value

SIZES = [int(size) for size in sys.argv[2:]]


def patterns(count):
    """A name, the width, and keys that may repeat, of which `count` differ."""
    names = [name.encode() for name in game_names(count, seed=count)]
    scattered = random.Random(count)
    up, top = range(count), (count - 1).bit_length()
    yield "names", 32, (value("fnv32", name) for name in names)
    yield "shift5", 32, (value("shift5", b"e%d" % i) for i in itertools.count())
    yield "from_zero", 32, up
    yield "top_bits", 32, (i << 32 - top for i in up)
    yield "names64", 64, (value("fnv64", name) for name in names)
    yield "both_tops", 64, (i // 2 << 65 - top | i % 2 << 31 for i in up)
    yield "scattered", 64, (scattered.getrandbits(64) for _ in up)


def distinct(keys, count):
    found = {}
    while len(found) < count:
        found[next(keys)] = None
    return list(found)


print("""#include <consthash/table.h>
#include <map>

template <class Table, class Key, unsigned Size>
constexpr bool finds_its_own(const Table &table, const Key (&keys)[Size]) {
  // The keys at even places are in the table, and the others are not.
  for (unsigned i = 0; i != Size; i += 2)
    if (*table.find(keys[i]) != i / 2 || table.find(keys[i + 1]))
      return false;
  return table.size() == Size / 2;
}

template <class Table, class Key, unsigned Size>
bool agrees_with_std_map(const Table &table, const Key (&keys)[Size]) {
  std::map<Key, unsigned> model;
  for (unsigned i = 0; i != Size; i += 2)
    model[keys[i]] = i / 2;
  for (const Key key : keys)
    for (const Key near : {key, Key(key + 1), Key(~key), Key(key ^ 1U << 31)}) {
      const unsigned *found = table.find(near);
      if (model.count(near) ? !found || *found != model[near] : !!found)
        return false;
    }
  return true;
}
""")
checks = []
for size in SIZES:
    for name, bits, keys in patterns(2 * size):
        if sys.argv[1] not in ("all", name):
            continue
        keys = distinct(iter(keys), 2 * size)
        keys = [f"{key:#x}U" for pair in zip(keys[:size], keys[size:])
                for key in pair]
        table, kind = f"{name}_{size}", f"consthash{'64' * (bits == 64)}_t"
        entries = ", ".join(f"{{{key}, {i}}}"
                            for i, key in enumerate(keys[::2]))
        print(f"constexpr auto {table} = "
              f"consthash::make_table<unsigned, {kind}>({{{entries}}});\n"
              f"constexpr {kind} {table}_keys[] = {{{', '.join(keys)}}};\n"
              f'static_assert(finds_its_own({table}, {table}_keys), "");')
        checks.append(f"agrees_with_std_map({table}, {table}_keys)")
print(f"int main() {{ return !({' && '.join(checks)}); }}")

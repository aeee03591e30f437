"""Writes names.json, with names that are hard to write in C among many plain
ones, and check.c, which asks for each and for values that have no name."""

import json
import sys
from pathlib import Path

from names import game_names, value

AWKWARD = [b"", b'"', b"'", b"\\", b"??/??=", b"*/ /* //", b"%s\n\r\t",
           b"\x011", "café".encode(), b"\xff\xfe", bytes(range(1, 256)),
           b"ppkttia", b"x" * 508, b"y" * 509, b"'\\z" * 170, b"w" * 5000]
names = AWKWARD + [name.encode() for name in game_names(int(sys.argv[1]))]

# An algorithm, a name, and what a lookup gives.
rows = [(algorithm, name, name) for name in names
        for algorithm in ("fnv32", "fnv64")]
rows += [("path32", b"Sfx\\Door", b"Sfx\\Door"), ("shift5", b"old", b"old"),
         ("fnv32", b"cut\0here", b"cut"), ("fnv32", b"liquid", b"costarring"),
         ("fnv32", b"costarring", b"costarring")]


def in_hex(algorithm, name):
    return f"{value(algorithm, name):#0{18 if '64' in algorithm else 10}x}"


Path("names.json").write_text(json.dumps({
    "format": "consthash", "version": 2,
    "names": [[list(name), algorithm, in_hex(algorithm, name)]
              for algorithm, name, _ in rows] +
    [["own", "own32", "0x00000007"]]}))

checks = "".join(
    f"{{{int('64' in algorithm)}, {in_hex(algorithm, name)}U, "
    f"{value('fnv32', expected):#x}U}},\n"
    for algorithm, name, expected in rows)
Path("check.c").write_text(f"""\
#include <consthash/names.h>
struct row {{ int is_wide; consthash64_t id; consthash_t text; }};
static const struct row rows[] = {{
{checks}{{0, 7, {value('fnv32', b'own'):#x}U}}}};
static const char *name_of(int is_wide, consthash64_t id) {{
  return is_wide ? consthash64_name(id) : consthash_name((consthash_t)id);
}}
int main(void) {{
  unsigned i;
  for (i = 0; i != sizeof rows / sizeof *rows; ++i) {{
    const char *name = name_of(rows[i].is_wide, rows[i].id);
    /* Flipping a bit in both halves keeps a 64-bit value in its bucket. */
    const consthash64_t near = rows[i].id ^ 0x1000000010U;
    const char *other = name_of(rows[i].is_wide, near);
    if (!name || consthash_str(name) != rows[i].text ||
        (other && consthash_str(other) != (consthash_t)near))
      return 1;
  }}
  return 0;
}}
""")

"""usage: sdcc.py PROCESSOR [FLAG...]

Checks the published vectors in SDCC's simulator, from the macros and the
run-time functions. Each algorithm is a program of its own, to fit 64 KB."""

import subprocess
import sys
from pathlib import Path

from forms import HEADERS, output_of
from names import MACROS, literal, vectors

# The simulator, its name for the memory through which a program talks to it,
# that byte's address, and SDCC's name for that memory.
PROCESSORS = {"mcs51": ("s51", "xram", "0xffff", "__xdata"),
              "stm8": ("sstm8", "rom", "0x7fff", ""),
              "z80": ("sz80", "rom", "0x7fff", "")}
FUNCTIONS = {"fnv32": "consthash", "fnv64": "consthash64",
             "path32": "consthash_path", "path64": "consthash64_path",
             "shift5": "consthash_shift5"}

PROGRAM = """\
#include <consthash/consthash.h>
#define SIMULATOR (*(volatile {space} unsigned char *){address})
static void say(char c) {{ SIMULATOR = 'w'; SIMULATOR = c; }}
static void check({kind} found, {kind} expected) {{
  say(found == expected ? '+' : '-');
}}
static {kind} by_bytes(const char *text, unsigned size) {{
  return {function}_bytes(text, size);
}}
static {kind} by_str(const char *text) {{ return {function}_str(text); }}
{checks}
void main(void) {{
{calls}
  SIMULATOR = 's';
}}
"""

processor, *flags = sys.argv[1:]
simulator, memory, address, space = PROCESSORS[processor]
for algorithm, macro in MACROS.items():
    checks = []
    for name, values in vectors():
        if len(name) > 64:
            continue  # The simulator is slow.
        uses = [f"by_bytes({literal(name)}, {len(name)})"]
        uses += [f"by_str({literal(name)})"] * (b"\0" not in name)
        # A macro is a loop in place, which takes SDCC long to compile.
        uses += [f"{macro}({literal(name)})"] * (not name.isascii())
        checks += [f"check({use}, {values[algorithm]:#x}U)" for use in uses]
    Path("vectors.c").write_text(PROGRAM.format(
        space=space, address=address, function=FUNCTIONS[algorithm],
        kind="consthash64_t" if "64" in algorithm else "consthash_t",
        checks="\n".join(f"static void check{i}(void) {{ {check}; }}"
                         for i, check in enumerate(checks)),
        calls="\n".join(f"  check{i}();" for i in range(len(checks)))))
    passed, said = output_of(["sdcc", f"-m{processor}", HEADERS, *flags,
                              "vectors.c"])
    if not passed or said:
        sys.exit(f"{algorithm}: expected a silent compile\n{said}")
    subprocess.run([simulator, "-I", f"if={memory}[{address}],out=said",
                    "vectors.ihx"], input="run\nquit\n", text=True, check=True,
                   stdout=subprocess.DEVNULL, timeout=120)
    if Path("said").read_text() != "+" * len(checks):
        sys.exit(f"{algorithm}: {Path('said').read_text()}")

"""The page's code gives every vector, and its table shows real ones."""

import re
import runpy
import sys
from pathlib import Path

from names import vectors

code = runpy.run_path(sys.argv[1])
known = {name: list(values.values()) for name, values in vectors()}
for name, values in known.items():
    assert values == [code[hash](name, bits) for hash in ("fnv", "path")
                      for bits in (32, 64)] + [code["shift5"](name)], name

table = Path(sys.argv[2]).read_text(encoding="utf-8").split("| --- |\n")[-1]
rows = [line.split("|") for line in table.splitlines() if line.startswith("|")]
assert rows
for _, name, _, *values, _ in rows:
    assert (known[bytes.fromhex(re.sub("[ `]", "", name))] ==
            [int(value.strip(" `"), 16) for value in values]), name

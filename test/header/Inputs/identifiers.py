"""Fails if a header in FOLDER uses an identifier that the #define lines on the
standard input would replace: `identifiers.py FOLDER < macros`."""

import re
import sys
from pathlib import Path

TEXT = re.compile(r'/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"', re.S)
DEFINITION = re.compile(r"#\s*define\s+\w+\(([^)]*)\)")
# The compiler's own, which the headers test for on purpose.
RESERVED = re.compile(r"_[_A-Z]")


def identifiers(header):
    code = TEXT.sub(" ", header.read_text().replace("\\\n", " "))
    for line in code.splitlines():
        if re.match(r"#\s*(include|pragma|error)", line):
            continue
        # The parameters of a macro are never expanded.
        definition = DEFINITION.match(line)
        parameters = re.findall(r"\w+", definition[1]) if definition else []
        yield from (word for word in re.findall(r"\b[A-Za-z_]\w*", line)
                    if word not in parameters and not RESERVED.match(word))


# A macro that stands for its own name changes nothing.
macros = {name for name, body in re.findall(r"^#define (\w+) ?(.*)",
                                            sys.stdin.read(), re.M)
          if body != name}
assert macros, "no macros were given"
# These two are what the map calls, where a platform has them.
macros -= {"assert", "ASSERT"}
sys.exit("\n".join(f"{header} uses {word}"
                   for header in sorted(Path(sys.argv[1]).rglob("*.h"))
                   for word in sorted(macros & set(identifiers(header)))) or 0)

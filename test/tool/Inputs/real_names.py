import os
import subprocess
import sys
from pathlib import Path

import names
from command import run


def expected_output(algorithm, placed_names):
    digits = 16 if algorithm.endswith("64") else 8
    output, errors, groups = [], [], {}
    for place, name in placed_names:
        value = b"0x%0*x" % (digits, names.value(algorithm, name))
        output.append(b"%s\t%s\n" % (value, name))
        group = groups.setdefault(value, {})
        folded = names.fold(algorithm, name)
        if group and folded not in group:
            first_place, first = next(iter(group.values()))
            errors.append(
                b'%s: error: hash collision: "%s" and "%s" both hash to %s\n'
                b'%s: note: "%s" is used here\n'
                % (place, name, first, value, first_place, first))
        group.setdefault(folded, (place, name))
    return b"".join(output), b"".join(errors)


words, tree = map(os.fsencode, sys.argv[1:3])
lines = Path(sys.argv[1]).read_bytes().splitlines()
files = sorted(os.path.join(folder, file)
               for folder, _, files in os.walk(tree, followlinks=True)
               for file in files)
assert len(lines) > 50000 and len(files) > 1000
sources = {
    ("--names", words): [(b"%s:%d" % (words, number), word)
                         for number, word in enumerate(lines, 1)],
    ("--assets", tree): [(path, os.path.relpath(path, tree)) for path in files],
}

collisions = {}
for algorithm in "fnv32", "path32", "path64", "shift5":
    for option, placed_names in sources.items():
        output, errors = expected_output(algorithm, placed_names)
        done = run("hash", "-a", algorithm, *option, status=int(bool(errors)))
        assert done.stdout == output, (algorithm, option)
        assert done.stderr == errors, (algorithm, option)
        collisions[algorithm, option[0]] = errors.count(b"error:")
print(collisions)
assert collisions["fnv32", "--names"] and collisions["shift5", "--assets"]

# The same names in code, one a line, for the plugin and for scan.
listed = [name for placed in sources.values() for _, name in placed]
for algorithm in "fnv32", "path32", "shift5":
    Path("names.c").write_text(
        "#include <consthash/consthash.h>\nconsthash_t ids[] = {\n" + "".join(
            f"{names.MACROS[algorithm]}({names.literal(name)}),\n"
            for name in listed) + "};\n")
    _, errors = expected_output(algorithm, (
        (b"names.c:%d" % line, name) for line, name in enumerate(listed, 3)))
    assert errors
    compiler = [*sys.argv[3:], "-fsyntax-only", "names.c", "-ferror-limit=0",
                "-fno-caret-diagnostics", "-fno-show-column"]
    assert run("scan", "--", *compiler, status=1).stderr == errors, algorithm
    said = subprocess.run(compiler, capture_output=True).stderr
    assert said == errors, algorithm

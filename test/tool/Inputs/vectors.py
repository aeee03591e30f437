"""The published values and collisions, through the command and the module."""

import consthash
import names
from command import run, values

VECTORS = names.vectors()
for algorithm in names.MACROS:
    for name, expected in VECTORS:
        assert consthash.ALGORITHMS[algorithm](name) == expected[algorithm]
        if b"\0" not in name:  # No argument can hold one.
            assert values("-a", algorithm, "--", name) == [expected[algorithm]]

for algorithm, value, group in names.collisions():
    done = run("hash", "-a", algorithm, *group, status=1)
    assert done.stdout.count(value.encode()) == len(group)
    assert done.stderr.count(f"hash to {value}".encode()) == len(group) - 1

"""Test data, and the hashes written again from the specification alone."""

import json
import random
from pathlib import Path

DATA = Path(__file__).resolve().parent.parent / "data"

MACROS = {"fnv32": "HASH", "fnv64": "HASH64", "path32": "HASH_PATH",
          "path64": "HASH64_PATH", "shift5": "HASH_SHIFT5"}


def fold(algorithm, name):
    if algorithm.startswith("path"):
        return name.lower().replace(b"\\", b"/")
    return name


def value(algorithm, name):
    """The hash of the bytes `name`."""
    if algorithm == "shift5":
        return sum(b << 5 * i for i, b in enumerate(name[:7])) % 2**32
    state, prime, mask = ((0x811c9dc5, 0x1000193, 2**32 - 1)
                          if algorithm.endswith("32") else
                          (0xcbf29ce484222325, 0x100000001b3, 2**64 - 1))
    for byte in fold(algorithm, name):
        state = (state ^ byte) * prime & mask
    return state


def literal(name):
    """A C string literal of the bytes `name`."""
    return '"%s"' % "".join(
        chr(b) if 32 <= b < 127 and chr(b) not in '"\\?' else f"\\{b:03o}"
        for b in name)


def vectors():
    """Pairs of a name's bytes and its value under each algorithm."""
    rows = json.loads((DATA / "vectors.json").read_text(encoding="utf-8"))
    return [(bytes.fromhex(row["hex"]), {a: int(row[a], 16) for a in MACROS})
            for row in rows]


def collisions():
    """Triples of an algorithm, a value in hex, and the names that share it."""
    lines = (DATA / "collisions.tsv").read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t") for line in lines]
    return [(row[0], row[1], [n.encode() for n in row[2:]]) for row in rows]


def game_names(count, seed=1):
    """Names like a game's, about 30 bytes long, with distinct fnv32 values."""
    kinds = "sfx music textures models anim ui event shaders levels".split()
    places = "cave castle forest desert swamp city village space arena".split()
    traits = "dark red rusty mossy small heavy burnt frozen old royal".split()
    things = "orc knight door torch coin rifle tank dragon chest bat".split()
    endings = ["", "", ".wav", ".png", ".mesh", "/idle", "/attack/start"]
    generator, found = random.Random(seed), {}
    pick = generator.choice
    while len(found) < count:
        name = (f"{pick(kinds)}/{pick(places)}/{pick(traits)}_{pick(things)}_"
                f"{generator.randrange(1000)}{pick(endings)}")
        found.setdefault(value("fnv32", name.encode()), name)
    return list(found.values())

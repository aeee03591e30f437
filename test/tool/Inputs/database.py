import json
import os
import random
import sys
from pathlib import Path

import consthash
import names
from command import refusal, run

NAMES = [b"", b"player", b"ppkttia", b"a\0b", "café😀\u2028".encode(),
         b"voice/dungeon/small_helmet_attack_353.wav", b"[" * 100 + b'\\"',
         b"\xed\xa0\x80", b"x" * 20000, *(b"<%c>" % b for b in range(256))]
USES = [(a, name) for a in ("fnv32", "fnv64", "shift5") for name in NAMES]


def scan(uses):
    Path("a.c").write_text("#include <consthash/consthash.h>\n" + "".join(
        f"{names.MACROS[a]}({names.literal(name)})\n" for a, name in uses))
    return run("scan", "-o", "-", "--", "clang", sys.argv[1], "-c",
               Path("a.c").resolve()).stdout


# Any byte is kept, in sorted lines that do not depend on the order of the code.
saved = scan(USES)
assert scan(random.Random(1).sample(USES, len(USES))) == saved
assert os.getcwdb() not in saved and saved.count(b"\n") == len(USES) + 2
top = json.loads(saved.decode("utf-8"))
assert (top["format"], top["version"]) == ("consthash", 1)
assert [(name.encode() if isinstance(name, str) else bytes(name), a, int(v, 16))
        for name, a, v in top["names"]] == sorted(
            (name, a, names.value(a, name)) for a, name in USES)

# The module writes the same bytes, with names or without.
database = consthash.Database()
database.save("db")
assert Path("db").read_bytes() == run("scan", "--names", "-", "-o", "-").stdout
for algorithm, name in USES:
    database.add(name, algorithm)
database.save("db")
assert Path("db").read_bytes() == saved

# Both read it however it was saved again.
text = saved.decode()
for data in [saved, saved.rstrip(), saved.replace(b"\n", b"\r\n\r\n"),
             text.encode("utf-8-sig"), text.encode("utf-16"),
             json.dumps(top, indent=2, sort_keys=True).encode(),
             json.dumps({**top, "names": top["names"][::-1], "x": 1}).encode()]:
    Path("db").write_bytes(data)
    assert list(consthash.Database.load("db")) == list(database)
    assert run("decode", "--db", "db", stdin=b"ffffffff 0x10f3abd2").stdout == (
        b"ffffffff (voice/dungeon/small_helmet_attack_353.wav) "
        b"0x10f3abd2 (a\\x00b)")


def changed(**keys):
    return json.dumps({**top, **keys}).encode()


def check_refused(*causes):
    """Both name the file and one of the causes."""
    try:
        consthash.Database.load("db")
    except consthash.DatabaseError as error:
        for said in str(error), refusal("decode", "--db", "db"):
            assert said.startswith("db:") and "\x1b" not in said, said
            assert any(cause in said for cause in causes), said
    else:
        raise AssertionError(f"no error for {causes}")


GOOD = ["player", "fnv32", "0x2c99c300"]
BAD_ROWS = [None, GOOD[:2], [*GOOD, 1], [7, *GOOD[1:]], [[256], *GOOD[1:]],
            [["p"], *GOOD[1:]], ["\x1bplayer", *GOOD[1:]],
            ["player", "md5\x1b", GOOD[2]], ["player", [], GOOD[2]],
            [*GOOD[:2], 0x2c99c300], [*GOOD[:2], "\x1b"]]
for data, *causes in [
    (b"", "not JSON"), (saved[:len(saved) // 2], "not JSON"),
    (saved + saved, "not JSON"), (b"<<<<<<< HEAD\n" + saved, "not JSON"),
    (b"[" * 10**6, "not JSON"),
    (saved.replace("é".encode(), b"\xe9"), "not JSON", "not valid UTF-8"),
    (b"[]", "not a consthash database"), (b"{}", "not a consthash database"),
    (changed(version=3, names=None), "has version 3, newer than version 2"),
    *((changed(version=v), "no valid version") for v in (0, "1", None, True)),
    (changed(names={}), "no array of names"),
    *((changed(names=[GOOD, row]), "damaged: entry 2") for row in BAD_ROWS),
    (changed(names=[GOOD, ["a", "own32", "0x00000001"]]), "damaged: entry 2"),
    *((changed(version=2, names=[GOOD, ["a", "own32", value]]),
       "damaged: entry 2")
      for value in ("0x1", "0x0000000000000001", "0x0000000A", "0X00000001",
                    "0x+0000001", "0x00000001\n", "", 1)),
]:
    Path("db").write_bytes(data)
    check_refused(*causes)
os.truncate("db", 2**30 + 1)
check_refused("larger than the limit of 1024 MiB")
os.remove("db")

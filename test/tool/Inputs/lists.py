import os
from pathlib import Path

import names
from command import refusal, values

NAMES = ["player", "café", "two words", "音/😀.wav", "# no comment", "a\tb"]
CLEAN = "".join(name + "\n" for name in NAMES)
EXPECTED = [names.value("fnv32", name.encode()) for name in NAMES]

layouts = [CLEAN, CLEAN.rstrip(), CLEAN.replace("\n", "\r\n"),
           CLEAN.replace("\n", "\r"), CLEAN.replace("\n", "\r\r\n"),
           "\n" + CLEAN.replace("\n", "\n\n \t\u00a0\r\n"),
           CLEAN.replace("\n", "\n\ufeff")]
encodings = [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"),
             ("\ufeff", "utf-16-be")]
for layout in layouts:
    for mark, encoding in encodings:
        data = (mark + layout).encode(encoding)
        Path("list").write_bytes(data)
        assert values("--names", "list") == EXPECTED, data
        assert values("--names", "-", stdin=data) == EXPECTED, data
for mark, encoding in encodings:
    assert values("--names", "-", stdin=mark.encode(encoding)) == []

# Each list stays alive while later ones are read.
assert values(*["--names", "list"] * 40) == EXPECTED * 40

# A name may start as JSON does.
assert len(values("--names", "-", stdin=b"[boss]\n{}\n")) == 2

LONGEST = b"x" * 65536
assert values("--names", "-", stdin=LONGEST) == [names.value("fnv32", LONGEST)]

for data, message in [
    (b"a\r\nb \r\n", 'list:2: error: "b " ends with a space'),
    (b"a\r\r\tb", 'list:3: error: "\\tb" starts with a space'),
    ("a\u00a0".encode(), "list:1: error: \"a\u00a0\" ends with a space"),
    (b"a\ncaf\xe9\n", "list:2: error: this line is not valid UTF-8"),
    (b"a\r\nb\r\xe9", "list:3: error: this line is not valid UTF-8"),
    (b"a\n\xed\xa0\x80", "list:2: error: this line is not valid UTF-8"),
    (CLEAN.encode("utf-16-le"), "list:1: error: this line has a NUL"),
    (CLEAN.encode("utf-32"), "list:1: error: this line has a NUL"),
    (b"\xff\xfea\0\n\0\0\xd8b\0",
     "list:2: error: this line is not valid UTF-16"),
    (b"\xff\xfea\0\n\0b", "list:2: error: this line is not valid UTF-16"),
    (b'{"format": "consthash", "version": 1, "names": [\n]}\n',
     "list: error: --names takes one name a line, and this is a name "
     "database, which goes after --db"),
    (b'\xef\xbb\xbf[\r\n  {"directory": ".", "file": "a.c"}\r\n]',
     "list: error: --names takes one name a line, and this is a compile "
     "database, which goes after scan's -p"),
    (b'["jump", "duck"]', "list: error: --names takes one name a line, and "
     "this is JSON"),
    (b"\n" + LONGEST + b"x", "list:2: error: this name is longer than"),
]:
    Path("list").write_bytes(data)
    for command in "hash", "scan":
        said = refusal(command, "--names", "list")
        assert said.startswith(message), said

os.truncate("list", 2**40)
assert "larger than the limit of 256 MiB" in refusal("hash", "--names", "list")
assert "larger than the limit" in refusal("hash", "--names", "/dev/zero")
assert "gone: error: cannot read the file" in refusal("hash", "--names", "gone")
assert "Is a directory" in refusal("hash", "--names", ".")
assert refusal("hash", "--names", "-", stdin=b" a").startswith("<stdin>:1: ")

import random
import re
import subprocess
from pathlib import Path

import consthash
import names
from command import refusal, run

LAST = "voice/dungeon/small_helmet_attack_353.wav"
first, second = consthash.Database(), consthash.Database()
for name in ["player", "café", "liquid", "ppkttia", LAST, "\x1b[2J\n",
             "event.village.light_bridge.attack"]:
    first.add(name)
for name, algorithm in [("player", "fnv32"), ("costarring", "fnv32"),
                        ("café", "fnv64"), ("a", "fnv64"), ("a", "shift5"),
                        ("jump", "shift5")]:
    second.add(name, algorithm)
first.save("first")
second.save("second")
DECODE = ["decode", "--db", "first", "--db", "second"]

# Each line is the output. The input is the same without the names.
EXPECTED = f"""\
0x2c99c300 (player) 0X2C99C300 (player) 2c99c300 (player) 748274432 (player)
id=0x2c99c300 (player),[748274432 (player)];"2c99c300 (player)".\r
“0x2c99c300 (player)” 748274432 (player). obj-748274432 (player)
0xa82b5049 (café) 2821410889 (café) -1473556407 (café) 1473556407 -748274432
0x00000000a82b5049 (café) 0xffffffffa82b5049 (café) 0x00000001a82b5049
0x08826ee5 (event.village.light_bridge.attack)
8826ee5 (event.village.light_bridge.attack)
0x48e8823acfa40d89 (café) {0x48e8823acfa40d89} (café)
{0xaf63dc4c8601ec8c} (a) {0xaf63dc4c8601ec8c - 2**64} (a)
0x5e4daa9d (liquid or costarring) 0x39c30a (jump) 3785482 (jump)
{consthash.fnv32(chr(27) + "[2J" + chr(10)):#010x} (\\x1b[2J\\n)
0 -0 -1 97 61 0x0 0x61 000000 0000000097 0x00000061 (a) 0x00000000 (ppkttia)
0xffffffff ({LAST}) 4294967295 ({LAST})
0xdeadbeef x2c99c300 _748274432 0x2c99c3000 0x2c99c300g 0x748274432 0x0x2c99c300
id == 0x2c99c300U (player) 748274432u (player) 0x48e8823acfa40d89ULL (café)
2821410889lu (café) -1473556407L (café) 0x2c99c300ui32 (player)
0x2c99c300_u32 (player) 0x2c99c300uu 748274432us 2c99c300u 748274432kb
1.748274432 748274432.5 {2**64 + 748274432} -{2**64 - 748274432}
\x1b[1;32m0x2c99c300 (player)\x1b[0m \x1b[m-1473556407 (café) [32m0x2c99c300
\udcff\udcfe\0 0x2c99c300 (player)\udc80\0
{"f" * 200000}2c99c300 0x2c99c300 (player)"""
expected = EXPECTED.encode("utf-8", "surrogateescape")
log = re.sub(rb" \(.*?\)", b"", expected)
Path("log").write_bytes(log)
for done in run(*DECODE, "log"), run(*DECODE, stdin=log):
    for got, wanted in zip(done.stdout.split(b"\n"), expected.split(b"\n")):
        assert got == wanted, (got[-200:], wanted[-200:])
    assert done.stdout == expected

noise = random.Random(1).randbytes(1 << 20)
assert run(*DECODE, stdin=noise).stdout == noise
assert "gone: error: cannot read the file" in refusal(*DECODE, "gone")

wide = "0x2c99c300\r\n".encode("utf-16")
done = subprocess.run(["consthash", *DECODE], input=wide, capture_output=True)
assert done.stdout == wide and b"looks like UTF-16" in done.stderr

# Each line comes out while the input is still open, as behind `tail -f`.
with subprocess.Popen(["timeout", "60", "consthash", *DECODE], bufsize=0,
                      stdin=subprocess.PIPE, stdout=subprocess.PIPE) as follow:
    follow.stdin.write(b"0x2c99c300\nhalf 0x2c99")
    assert follow.stdout.readline() == b"0x2c99c300 (player)\n"
    follow.stdin.write(b"c300\n")
    assert follow.stdout.readline() == b"half 0x2c99c300 (player)\n"

# Many values, in each of printf's forms, across many pieces of the input.
many = names.game_names(5000)
run("scan", "--names", "-", "-o", "many", stdin="\n".join(many).encode())
lines = []
for name in many:
    value = names.value("fnv32", name.encode())
    signed = (value ^ 2**31) - 2**31
    if abs(signed) >= 0x100000:
        lines += [(word, name) for word in (
            f"{value:#x}", f"{value:08X}", f"{value:x}", value, signed)]
log = "".join(f"{word}\n" for word, _ in lines).encode()
assert run("decode", "--db", "many", stdin=log).stdout.decode() == "".join(
    f"{word} ({name})\n" for word, name in lines)

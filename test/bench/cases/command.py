"""The command and the Python module"""

import random
import subprocess
import sys
from pathlib import Path

import names
from harness import ROOT, Row, cpu_seconds, usage

# The C locale is where sort, sed and grep are quickest.
C_LOCALE = ["env", "LC_ALL=C"]


def write_lines(path, lines):
    Path(path).write_text("".join(f"{line}\n" for line in lines))
    return path


def compare(what, peer, ours, theirs, target=None, repeats=3):
    seconds = cpu_seconds(ours, theirs, repeats=repeats)
    return Row(what, peer, seconds[0] * 1000, seconds[1] * 1000, "ms", target)


def growth(what, large, small):
    """Ten times the input may take 13 times as long, as the caches fill."""
    row = compare(what, "ten runs on a tenth of it", large, small, 1 / 1.3)
    row.peer_cost *= 10
    return row


def peak_megabytes(command):
    """Through GNU time, since a child of this process starts at its size."""
    usage(["time", "-f", "%M", "-o", "peak", *command])
    return int(Path("peak").read_text()) * 1024 / 1e6


def hashing(bench, million):
    def ours(count):
        return [bench.tool, "hash", "--names",
                write_lines(f"{count}.txt", million[:count])]

    small, large = ours(100000), ours(1000000)
    yield compare("hash and check 1,000,000 names", "`sort -u`", large,
                  [*C_LOCALE, "sort", "-u", "1000000.txt"], 1)
    yield Row("its peak memory", "the budget", peak_megabytes(large), 300,
              "MB", 1)
    yield growth("hash 1,000,000 names", large, small)
    yield compare("hash one name", "`cksum`", [bench.tool, "hash", "player"],
                  ["cksum", "/dev/null"], repeats=30)
    tree = bench.llvm / "include"
    yield compare("hash an asset folder (LLVM's headers)", "`find` and `sort`",
                  [bench.tool, "hash", "-a", "path64", "--assets", tree],
                  f"find -L {tree} -type f | LC_ALL=C sort", repeats=10)


def decoding(bench, known):
    def database(count):
        subprocess.run([bench.tool, "scan", "-o", f"{count}.json", "--names",
                        write_lines("list", known[:count])], check=True)
        return [bench.tool, "decode", "--db", f"{count}.json"]

    def log(lines, ids):
        generator = random.Random(1)
        return write_lines(f"{lines}-{len(ids)}.log", (
            f"[{i / 60:10.3f}] frame {i} info: entity {generator.choice(ids)} "
            f"moved to {generator.randrange(4096)},{i % 977} with speed 1.25"
            for i in range(lines)))

    ids = [f"{names.value('fnv32', name.encode()):#010x}" for name in known]
    few = log(400000, ids[:10])
    script = write_lines("script.sed", (
        rf"s|\b{value}\b|& ({name})|g" for value, name in zip(ids[:10], known)))
    ours = [*database(10), few]
    sed = [*C_LOCALE, "sed", "-E", "-f", script, few]
    assert subprocess.check_output(ours) == subprocess.check_output(sed)
    yield compare("decode 400,000 lines, 10 names",
                  "`sed -E`, a rule for each name", ours, sed, 2)

    many, large = log(400000, ids), database(len(known))
    yield compare(
        f"decode 400,000 lines, {len(known):,} names",
        "`sed -E`, one rule that looks nothing up", [*large, many],
        [*C_LOCALE, "sed", "-E", "s/0x[0-9a-f]{8}/& (name)/g", many], 2)
    yield growth("decode 400,000 lines", ours,
                 [*database(10), log(40000, ids[:10])])


def suggesting(bench, million):
    def scan(assets, used, status):
        source = write_lines(f"{assets}-{len(used)}-{status}.c", [
            "#include <consthash/consthash.h>",
            *(f'HASH("{name}")' for name in used)])
        return (f"CONSTHASH_CACHE_DIR=cache {bench.tool} scan --names "
                f"{write_lines(f'{assets}.txt', million[:assets])} "
                f"--must-exist '*' -- {bench.clang} {bench.headers} "
                f"-c {source} 2> said; test $? = {status}")

    generator, right = random.Random(1), million[:1000]
    typos = [name[:at] + "#" + name[at + 1:] for name in right
             for at in [generator.randrange(len(name))]]
    strangers = [name[:-9] + "#" * 9 for name in million[:2000]]
    clean = scan(100000, right, 0)
    for what, used in [("1,000 typos", typos),
                       ("2,000 names near to none", strangers)]:
        yield compare(f"suggestions for {what}, 100,000 assets",
                      "a scan with nothing missing", scan(100000, used, 1),
                      clean)
    yield growth("suggestions among 100,000 assets", scan(100000, typos, 1),
                 scan(10000, typos[:100], 1))


def from_python(bench):
    def program(body):
        return [sys.executable, "-c", f"""
import subprocess, sys
sys.path.append("{ROOT}/plugin/integrations/python")
import consthash
listed = open("100000.txt").read().splitlines()
{body}"""]

    textbook = program("""
def fnv32(name):
    value = 0x811c9dc5
    for byte in name.encode():
        value = ((value ^ byte) * 0x1000193) % 2**32
    return value
values = [fnv32(name) for name in listed]""")
    for what, body in [
        ("`consthash.fnv32`", "values = [consthash.fnv32(n) for n in listed]"),
        ("one call of the command", f"""
output = subprocess.check_output(["{bench.tool}", "hash", "--names", "-"],
                                 input="\\n".join(listed).encode())
values = [int(line[:10], 16) for line in output.splitlines()]"""),
    ]:
        yield compare(f"100,000 names from Python, {what}",
                      "a textbook loop in Python", program(body), textbook)


def run(bench):
    million = names.game_names(1000000)
    yield from hashing(bench, million)
    yield from decoding(bench, million[:20000])
    yield from suggesting(bench, million)
    yield from from_python(bench)

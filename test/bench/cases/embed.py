"""Embedded names: build time, lookups and size."""

import subprocess
from pathlib import Path

from harness import ROOT, Row, cpu_seconds
from names import game_names

PROGRAM = ROOT / "test/bench/names/main.cpp"


def run(bench):
    for count in 1000, 100000:
        names = game_names(count, seed=6)
        Path("names.txt").write_text("".join(f"{name}\n" for name in names))
        Path("plain.c").write_text("const char *const names[] = {\n" + "".join(
            f'"{name}",\n' for name in names) + "};\n")
        subprocess.run([bench.tool, "scan", "--names", "names.txt", "-o",
                        "names.json"], check=True)

        # As in a debug build, which is where names are embedded.
        for name, compiler in [("GCC", "gcc"), ("Clang", bench.clang)]:
            yield Row(f"{count:,} names: embed and compile, {name} -g",
                      "compiling an array of them", *cpu_seconds(
                          f"{bench.tool} embed --db names.json -o names.c && "
                          f"{compiler} -g {bench.headers} -c names.c",
                          f"{compiler} -g -c plain.c"), "s", target=1 / 2)

        subprocess.run(["gcc", "-O2", bench.headers, "-c", "names.c"],
                       check=True)
        subprocess.run(["g++", "-std=c++17", "-O2", bench.headers, PROGRAM,
                        "names.o", "-o", "lookups"], check=True)
        times = subprocess.check_output(["./lookups", "names.txt"]).split()
        yield Row(f"{count:,} names: a lookup", "`std::unordered_map`",
                  *map(float, times), "ns", target=1)

        size = int(subprocess.check_output(["size", "names.o"]).split()[6])
        yield Row(f"{count:,} names: each, beside its text", "the limit",
                  (size - sum(map(len, names))) / count, 16, "bytes", target=1)

"""The constant table: lookups, bytes of ROM and compile time."""

import re
import shutil
import subprocess
from pathlib import Path
from statistics import geometric_mean

from harness import ROOT, LeftOut, Row, cpu_seconds
from names import game_names, value

PROGRAM = ROOT / "test/bench/table/main.cpp"
SIZES = [4, 16, 64, 256, 2000, 10000]
SHOWN = [16, 256, 10000]
# gperf takes minutes beyond these.
TEXT_SIZES = [16, 256, 2000]

GPERF = """\
%language=C++
%struct-type
%readonly-tables
%compare-lengths
%{{
#include <string>
%}}
struct Word {{ const char *name; unsigned weight; }};
%%
{words}%%
inline unsigned by_gperf(const std::string &text) {{
  const Word *found = Perfect_Hash::in_word_set(text.data(), text.size());
  return found ? found->weight : 0;
}}
"""


def write_inputs(size):
    entries = [(name, f"{value('fnv32', name.encode()):#x}U", i * 7 % 99 + 1)
               for i, name in enumerate(game_names(size, seed=size))]
    Path("entries.h").write_text("#define ENTRIES(X) " + " ".join(
        f'X("{name}", {key}, {weight})' for name, key, weight in entries))
    Path("table.cpp").write_text(
        "#include <consthash/table.h>\n"
        "constexpr auto table = consthash::make_table<unsigned>({" +
        "".join(f"{{{key}, {weight}}}," for _, key, weight in entries) +
        "});\nunsigned weight(consthash_t key) {\n"
        "  const unsigned *found = table.find(key);\n"
        "  return found ? *found : 0;\n}\n")
    Path("switch.cpp").write_text(
        "unsigned weight(unsigned key) {\n  switch (key) {\n" +
        "".join(f"  case {key}: return {weight};\n"
                for _, key, weight in entries) + "  }\n  return 0;\n}\n")
    Path("gperf.h").unlink(missing_ok=True)
    if size in TEXT_SIZES and shutil.which("gperf"):
        words = "".join(f"{name}, {weight}\n" for name, _, weight in entries)
        subprocess.run(["gperf", "--output-file=gperf.h"], check=True,
                       input=GPERF.format(words=words), text=True)


def lookup_times(compiler):
    """Nanoseconds, by contender and stream."""
    subprocess.run([*compiler, "-I.", "-DNDEBUG", PROGRAM, "-o", "lookups"],
                   check=True)
    lines = subprocess.check_output(["./lookups"], text=True).splitlines()
    return {(contender, stream): float(time)
            for contender, stream, time in map(str.split, lines)}


def rom_bytes(name):
    """Code and read-only data."""
    said = subprocess.check_output(["size", f"{name}.o"], text=True)
    return int(re.search(r"\d+", said)[0])


def rows_of_size(title, size, compiler, times):
    for stream in "hit", "miss":
        yield Row(f"{title}: {stream}", "`switch`", times["table", stream],
                  times["switch", stream], "ns", 5 if size >= 256 else 1)
    if ("gperf", "mixed") in times:
        yield Row(f"{title}: from text, half of it known", "gperf",
                  times["text", "mixed"], times["gperf", "mixed"], "ns")
    elif size in TEXT_SIZES:
        yield LeftOut(f"{title}: from text", "gperf is not installed")
    if size in SHOWN:
        seconds = cpu_seconds(
            *([*compiler, "-c", f"{name}.cpp"] for name in ("table", "switch")),
            repeats=1 if size > 256 else 5)
        yield Row(f"{title}: compile time", "`switch`", *seconds, "s")
        yield Row(f"{title}: ROM", "`switch`", rom_bytes("table"),
                  rom_bytes("switch"), "bytes")


def run(bench):
    for name, driver in [("GCC", "g++"), ("Clang", bench.clangxx)]:
        compiler = [driver, "-std=c++17", "-O2", bench.headers,
                    f"-I{bench.peers}/include"]
        times = {}
        for size in SIZES:
            write_inputs(size)
            times[size] = lookup_times(compiler)
            yield from rows_of_size(f"{name}, {size:,} keys", size, compiler,
                                    times[size])
        for what, streams, target in [
                ("hit", ["hit"], None), ("miss", ["miss"], None),
                ("hit and miss", ["hit", "miss"], 1.5),
                ("an even mix", ["mixed"], None)]:
            yield Row(f"{name}, all sizes: {what}", "Boost's flat map", *(
                geometric_mean(times[size][contender, stream]
                               for size in SIZES for stream in streams)
                for contender in ("table", "boost")), "ns", target)

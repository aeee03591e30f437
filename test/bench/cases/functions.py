"""The run-time functions: time to hash text."""

import subprocess
from pathlib import Path
from statistics import geometric_mean

from harness import ROOT, Row
from names import game_names

PROGRAM = ROOT / "test/bench/functions.cpp"
# Ours, and the peer that gives the same value.
PAIRS = [("consthash_str", "loop_str"), ("consthash_str", "entt_str"),
         ("consthash_bytes", "loop_bytes"), ("consthash_bytes", "entt_bytes"),
         ("consthash::hash", "loop_bytes"), ("consthash_path_str", "loop_path")]


def run(bench):
    has_entt = (bench.peers / "include/entt").exists()
    names = game_names(4000, seed=4)
    Path("short").write_text("".join(f"{name}\n" for name in names))
    Path("long").write_text("".join(
        "/".join(names[i:i + 125]) + "\n" for i in range(0, len(names), 125)))

    # Each function's time a byte, and its peer's.
    times = []
    for compiler in "g++", bench.clangxx:
        subprocess.run([compiler, "-std=c++17", "-O2", bench.headers,
                        f"-I{bench.peers}/include", PROGRAM, "-o", "functions"],
                       check=True)
        for file in "short", "long":
            text = Path(file).read_text()
            length = len(text) / text.count("\n") - 1
            lines = subprocess.check_output(["./functions", file], text=True)
            found = {function: (float(time), checksum) for function, time,
                     checksum in map(str.split, lines.splitlines())}
            for ours, peer in PAIRS:
                if peer in found:
                    assert found[ours][1] == found[peer][1], "the values differ"
                    times.append([found[function][0] / length
                                  for function in (ours, peer)])
    yield Row(f"a byte, mean of {len(times)} cases",
              "a hand-written loop" + ", and EnTT" * has_entt,
              *map(geometric_mean, zip(*times)), "ns")

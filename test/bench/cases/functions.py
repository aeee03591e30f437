"""The run-time functions: time to hash one name."""

import subprocess
from pathlib import Path

from harness import ROOT, LeftOut, Row
from names import game_names

PROGRAM = ROOT / "test/bench/functions.cpp"
# Ours, and the peer that gives the same value.
PAIRS = [("consthash_str", "loop_str"), ("consthash_str", "entt_str"),
         ("consthash_bytes", "loop_bytes"), ("consthash_bytes", "entt_bytes"),
         ("consthash::hash", "loop_bytes"), ("consthash_path_str", "loop_path")]
PEERS = {"loop": "hand-written loop", "entt": "EnTT"}


def run(bench):
    has_entt = (bench.peers / "include/entt").exists()
    names = game_names(4000, seed=4)
    Path("short").write_text("".join(f"{name}\n" for name in names))
    Path("long").write_text("".join(
        "/".join(names[i:i + 125]) + "\n" for i in range(0, len(names), 125)))

    for name, compiler in [("GCC", "g++"), ("Clang", bench.clangxx)]:
        subprocess.run([compiler, "-std=c++17", "-O2", bench.headers,
                        f"-I{bench.peers}/include", PROGRAM, "-o", "functions"],
                       check=True)
        for size, file in [("30 bytes", "short"), ("4 KB", "long")]:
            lines = subprocess.check_output(["./functions", file], text=True)
            found = {function: (float(time), checksum) for function, time,
                     checksum in map(str.split, lines.splitlines())}
            for ours, peer in PAIRS:
                what = f"`{ours}`, {size}, {name}"
                if peer.startswith("entt") and not has_entt:
                    yield LeftOut(what, "EnTT is not installed")
                    continue
                assert found[ours][1] == found[peer][1], "the values differ"
                yield Row(what, PEERS[peer[:4]], found[ours][0], found[peer][0],
                          "ns")

"""The map, against the best peer in each cell.

A cell is one operation at one capacity, fill, kind of key and age. Each row is
the geometric mean of its cells. The peers are Boost's and Abseil's flat maps
and std::unordered_map.
"""

import json
import subprocess
from collections import defaultdict, namedtuple
from statistics import geometric_mean, median

from harness import ROOT, LeftOut, Row

LARGEST_WITH_TARGET = 65536
TARGETS = {"hit": 0.9, "miss": 0.9, "mixed": 0.9, "erase and insert": 2}
OVERALL_TARGET = 1.5

Cell = namedtuple("Cell", "capacity fill keys age operation")


def build(bench, compiler, folder):
    """The program, or None if a library that it needs is not installed."""
    said = subprocess.check_output(
        ["cmake", "-S", ROOT / "test/bench", "-B", folder,
         f"-DCMAKE_CXX_COMPILER={compiler}", "-DCMAKE_CXX_FLAGS=-O2 -DNDEBUG",
         f"-DCONSTHASH_PEERS={bench.peers}"], text=True)
    if "no map benchmark" in said:
        return None
    subprocess.check_output(["cmake", "--build", folder, "-t", "map-benchmark"])
    return folder / "map-benchmark"


def measure(program):
    """Boost's version, and each cell's nanoseconds: ours, the best peer's."""
    report = json.loads(
        subprocess.check_output([program, "--benchmark_format=json"]))
    rounds = defaultdict(lambda: defaultdict(list))
    for result in report["benchmarks"]:
        if result.get("error_occurred"):
            raise RuntimeError(f"{result['name']}: {result['error_message']}")
        capacity, *scenario, entrant, _ = result["name"].split("/")
        rounds[Cell(int(capacity), *scenario)][entrant].append(
            1e9 / result["items_per_second"])
    costs = {cell: (median(times.pop("consthash")),
                    min(map(median, times.values())))
             for cell, times in rounds.items()}
    return report["context"]["boost"].replace("_", "."), costs


def rows(title, peer, costs, has_targets):
    def row(what, cells, target=None):
        ours, best = map(geometric_mean, zip(*map(costs.get, cells)))
        return Row(f"{title}: {what}", peer, ours, best, "ns",
                   target if has_targets else None)

    for operation, target in TARGETS.items():
        yield row(operation,
                  [cell for cell in costs if cell.operation == operation],
                  target)
    yield row("all four", costs, OVERALL_TARGET)
    worst = min(costs, key=lambda cell: costs[cell][1] / costs[cell][0])
    yield row(f"worst cell ({worst.operation}, {worst.capacity:,} at "
              f"{worst.fill}%, {worst.age} {worst.keys})", [worst])


def run(bench):
    for name, compiler in [("GCC", "g++"), ("Clang", bench.clangxx)]:
        program = build(bench, compiler, bench.scratch / name)
        if not program:
            yield LeftOut("the map", "it needs Google Benchmark, Abseil and "
                          "Boost 1.81 or later")
            return
        boost, costs = measure(program)
        for small, sizes in [(True, "up to"), (False, "above")]:
            yield from rows(
                f"{name}, N {sizes} {LARGEST_WITH_TARGET:,}",
                f"best of Boost {boost}, Abseil, std",
                {cell: cost for cell, cost in costs.items()
                 if (cell.capacity <= LARGEST_WITH_TARGET) == small}, small)

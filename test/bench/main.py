"""Runs benchmarks on a finished build and prints their tables in Markdown."""

import argparse
import importlib
import os
import re
import sys
import tempfile
from pathlib import Path

from harness import ROOT, Bench, LeftOut
from publish import publish

CASES = sorted(path.stem for path in ROOT.glob("test/bench/cases/*.py"))


def ratio(row):
    """None when our cost is lost in the noise of the measurement."""
    return row.peer_cost / row.our_cost if row.our_cost > 0 else None


def amount(cost, unit):
    return f"{cost:,.0f} {unit}" if cost >= 1000 else f"{cost:.4g} {unit}"


def cells(row):
    if isinstance(row, LeftOut):
        return [row.what, f"left out: {row.why}", "", "", "", ""]
    measured = ratio(row)
    verdict = ""
    if row.target:
        met = measured is None or measured >= row.target
        verdict = f"{row.target:.2f} {'met' if met else '**missed**'}"
    return [row.what, row.peer, amount(row.our_cost, row.unit),
            amount(row.peer_cost, row.unit),
            f"{measured:.2f}" if measured else "in the noise", verdict]


def table(case, bench):
    module = importlib.import_module(f"cases.{case}")
    yield (f"\n### {module.__doc__.splitlines()[0].rstrip('.')}\n\n"
           "| what | peer | ours | peer's | ratio | target |\n"
           "| --- | --- | --- | --- | --- | --- |")
    for row in module.run(bench):
        yield f"| {' | '.join(cells(row))} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--publish", action="store_true",
                        help="also rewrite docs/performance.md and its chart")
    parser.add_argument("cases", nargs="*", help=f"any of {', '.join(CASES)}")
    options = parser.parse_args()
    for case in set(options.cases) - set(CASES):
        parser.error(f"there is no benchmark called {case}")

    sys.path.append(str(ROOT / "test/support"))
    build = options.build.resolve()
    llvm = re.search("^CONSTHASH_LLVM_PREFIX:INTERNAL=(.*)",
                     (build / "CMakeCache.txt").read_text(), re.M)[1]
    for case in options.cases or CASES:
        lines = []
        with tempfile.TemporaryDirectory() as scratch:
            os.chdir(scratch)
            for line in table(case, Bench(build, Path(llvm), Path(scratch))):
                print(line, flush=True)
                lines.append(line)
            os.chdir(ROOT)
        if options.publish:
            publish(case, "\n".join(lines))


if __name__ == "__main__":
    main()

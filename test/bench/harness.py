"""What the benchmarks share. Each cases/*.py has `run(bench)`, which yields
one Row for each comparison of ours with a peer, measured side by side."""

import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

ROOT = Path(__file__).resolve().parents[2]


@dataclass
class Row:
    """Two costs in one unit, so less is better. The ratio is peer / ours."""

    what: str
    peer: str
    our_cost: float
    peer_cost: float
    unit: str
    # The least ratio that is acceptable: 2 is twice as good, 1 / 1.3 is 1.3x
    # the peer's cost.
    target: Optional[float] = None


@dataclass
class LeftOut:
    """Yielded in place of a Row when a peer is not installed."""

    what: str
    why: str


@dataclass
class Bench:
    build: Path  # The CMake build folder.
    llvm: Path  # The prefix of the Clang that the plugin was built for.
    scratch: Path  # An empty folder, and the current one.

    @property
    def peers(self):
        """A conda prefix with EnTT and a newer Boost. It may not exist."""
        return Path(os.environ.get("CONSTHASH_PEERS", ROOT / "build/peers"))

    @property
    def headers(self):
        return f"-I{ROOT}/runtime"

    @property
    def plugin(self):
        return f"-fplugin={self.build}/lib/libconsthash.so"

    @property
    def tool(self):
        return self.build / "bin/consthash"

    @property
    def clang(self):
        return self.llvm / "bin/clang"

    @property
    def clangxx(self):
        return self.llvm / "bin/clang++"


def usage(command, status=0):
    """Runs a list of words or a shell line, and returns its resource usage."""
    child = subprocess.Popen(command, shell=isinstance(command, str),
                             stdout=subprocess.DEVNULL)
    _, waited, used = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(waited)
    if child.returncode != status:
        raise subprocess.CalledProcessError(child.returncode, command)
    return used


def cpu_seconds(*commands, repeats=5):
    """The least CPU time of each command, children included. They take turns,
    so that a busy spell on the machine slows them all alike."""
    def once(command):
        used = usage(command)
        return used.ru_utime + used.ru_stime

    rounds = [[once(command) for command in commands] for _ in range(repeats)]
    return [min(times) for times in zip(*rounds)]


def instructions(command):
    """How many a program and its children execute, for a difference that is
    smaller than the noise in their CPU time."""
    said = subprocess.run(
        ["valgrind", "--tool=cachegrind", "--cache-sim=no",
         "--trace-children=yes", "--cachegrind-out-file=/dev/null", *command],
        check=True, capture_output=True, text=True).stderr
    return sum(int(count.replace(",", ""))
               for count in re.findall(r"I +refs: +([\d,]+)", said))

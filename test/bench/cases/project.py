"""A game-sized project: 500 files, 50,000 names, a precompiled header."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import game
from harness import Row, cpu_seconds


def configure(bench, folder, compiler, *options):
    """Returns every command of a clean build, in order."""
    subprocess.run(
        ["cmake", "-S", "game", "-B", folder, "-G", "Ninja",
         f"-DCMAKE_CXX_COMPILER={compiler}", "-DCMAKE_CXX_FLAGS=-g",
         f"-DCMAKE_PREFIX_PATH={bench.scratch}/prefix", "--no-warn-unused-cli",
         *options], check=True, stdout=subprocess.DEVNULL)
    commands = subprocess.check_output(
        ["ninja", "-C", folder, "-t", "commands", "game"], text=True)
    return [f"cd {folder} && {line}" for line in commands.splitlines()]


def build_seconds(*builds):
    """The builds take turns step by step, as whole ones would differ more by
    chance than by what is being measured."""
    def step(commands):
        return cpu_seconds(*commands, repeats=1)

    header, *sources, link = zip(*builds, strict=True)
    times = [step(header)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        times += pool.map(step, sources)
    times.append(step(link))
    return [sum(column) for column in zip(*times)]


def run(bench):
    game.write("game")
    subprocess.run(["cmake", "--install", bench.build, "--prefix", "prefix"],
                   check=True, stdout=subprocess.DEVNULL)

    pasted, plugin = build_seconds(
        configure(bench, "clang-pasted", bench.clangxx, "-DPASTED=ON"),
        configure(bench, "clang", bench.clangxx))
    yield Row("clean debug build, Clang and the plugin", "pasted integers",
              plugin, pasted, "s", 1 / 1.02)
    sizes = [Path(folder, "game").stat().st_size / 2**20
             for folder in ("clang", "clang-pasted")]
    yield Row("its executable, not stripped", "pasted integers", *sizes, "MB")

"""A game-sized project: 500 files, 50,000 names, a precompiled header."""

from pathlib import Path

import game
from builds import Build, install, take_turns
from harness import Row


def run(bench):
    game.write("game")
    install(bench)
    clang = f"-DCMAKE_CXX_COMPILER={bench.clangxx}"
    builds = [Build(bench, "game", "plugin", "-g", clang),
              Build(bench, "game", "pasted", "-g", clang, "-DPASTED=ON")]

    seconds = take_turns(*([*build.compiles, build.finish] for build in builds))
    yield Row("clean debug build, Clang, the plugin and the check",
              "pasted integers", *seconds, "s", 1 / 1.02)
    sizes = [Path(build.folder, "game").stat().st_size / 2**20
             for build in builds]
    yield Row("its executable, not stripped", "pasted integers", *sizes, "MB")

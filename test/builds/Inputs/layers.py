"""Builds a source on an upper precompiled file that is built on a lower one."""

import itertools
import os
import re
import subprocess
import sys
from pathlib import Path

from names import value

PLUGIN = [*sys.argv[1:], "-std=c++20", "-w"]
PLAIN = [word for word in PLUGIN if not word.startswith("-fplugin")]
MAJOR = int(subprocess.check_output([PLAIN[0], "-dumpversion"]).split(b".")[0])
INCLUDE = "#include <consthash/consthash.h>\n"

LOWER = """
constexpr unsigned Jump = HASH("jump"), Star = HASH("costarring");
constexpr unsigned Deep = HASH("deep"), Twice = HASH("twice");
inline unsigned unwanted() { return HASH("unwanted"); }
"""
UPPER = """
constexpr unsigned Again = HASH("twice"), Duck = HASH("duck");
inline unsigned jump() { return Jump; }
"""
SOURCE = """
static_assert(Again == HASH("twice"));
unsigned play() { return jump() + Duck + Deep + HASH("own"); }
"""
USED = ["jump", "duck", "deep", "twice", "own"]


class Layer:
    """How one precompiled file is made, and what its users write and pass."""

    def __init__(self, kind, name, body, below=None):
        flags, reads = (below.flags, below.reads) if below else ([], "")
        self.file, output = f"{name}.h", f"{name}.pcm"
        text = f"#pragma once\n{reads}{INCLUDE}{body}"
        if kind == "header":
            self.make = ["-x", "c++-header", self.file, "-o", f"{name}.pch"]
            self.reads = ""
            self.flags = [f for f in flags if not f.endswith("pch")] + [
                "-include-pch", f"{name}.pch"]
        elif kind == "Clang module":
            Path(f"{name}.modulemap").write_text(
                f'module {name} {{ header "{self.file}" export * }}')
            self.make = None
            self.reads = f'#include "{self.file}"\n'
            # Clang 19 reads out of bounds when it indexes an import of a named
            # module, with or without the plugin.
            self.flags = [*flags, "-fmodules", "-fmodules-cache-path=cache",
                          "-Xclang", "-fno-modules-global-index",
                          f"-fmodule-map-file={name}.modulemap"]
        elif kind == "header unit":
            self.make = ["-fmodule-header", self.file, "-o", output]
            self.reads = f'import "{self.file}";\n'
            self.flags = [*flags, f"-fmodule-file={output}"]
        else:
            self.file = f"{name}.cppm"
            self.make = ["--precompile", self.file, "-o", output]
            if kind == "reduced module":
                self.make = ["-fexperimental-modules-reduced-bmi", "-c",
                             self.file, f"-fmodule-output={output}"]
            self.reads = f"import {name};\n"
            self.flags = [*flags, "-fprebuilt-module-path=."]
            is_import = reads.startswith("import")
            text = (f"module;\n{INCLUDE}{'' if is_import else reads}"
                    f"export module {name};\n"
                    f"{'export ' + reads if is_import else ''}"
                    f"export {{{body}}}\n")
        self.make = self.make and [*flags, *self.make]
        Path(self.file).write_text(text)


def build(compiler, lower, upper, source):
    """Returns what the first step that failed said, or None."""
    # Clang's module cache does not know whether the plugin filled it.
    subprocess.run(["rm", "-rf", "cache"], check=True)
    Path("game.cpp").write_text(INCLUDE + lower.reads + upper.reads + source)
    for step in lower.make, upper.make, [*upper.flags, "-c", "game.cpp"]:
        if step:
            done = subprocess.run(compiler + step, capture_output=True,
                                  text=True)
            if done.returncode:
                return done.stderr
    return None


def check(lower, upper):
    assert (said := build(PLUGIN, lower, upper, SOURCE)) is None, said
    symbols = subprocess.check_output(["llvm-nm", "game.o"], text=True)
    listed = set(re.findall("collision_fnv32_(0x.*)", symbols))
    assert listed == {f"{value('fnv32', name.encode()):#010x}"
                      for name in USED}, listed

    Path("game.cpp").write_text(
        INCLUDE + upper.reads + 'unsigned water = HASH("liquid");\n')
    said = subprocess.run([*PLUGIN, *upper.flags, "-c", "game.cpp"],
                          capture_output=True, text=True).stderr
    assert re.search(r'game.cpp:.*"liquid" and "costarring"(.|\n)*'
                     rf'{lower.file}:.*note: "costarring"', said), said


kinds = ["header", "Clang module", "module"]
if MAJOR >= 19:
    kinds += ["header unit", "reduced module"]
top = Path.cwd()
for kind_below, kind_above in itertools.product(kinds, repeat=2):
    folder = top / f"{kind_above} on {kind_below}"
    folder.mkdir()
    os.chdir(folder)
    print(folder.name, flush=True)
    lower = Layer(kind_below, "lower", LOWER)
    upper = Layer(kind_above, "upper", UPPER, lower)
    try:
        check(lower, upper)
    except AssertionError:
        # Some pairs are beyond Clang itself.
        if kind_below == kind_above or not build(PLAIN, lower, upper, SOURCE):
            raise
        print("  left out: Clang cannot build it without the plugin either")

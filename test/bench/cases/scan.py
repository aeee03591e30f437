"""Scanning a project.

The peer is the same compiler preprocessing the same files, one after another.
"""

import json
import os
import shlex
import shutil
import sys
from pathlib import Path

from harness import Row, cpu_seconds
from names import game_names

C_HEADERS = ["stdio.h", "stdlib.h", "string.h"]
CXX_HEADERS = ["algorithm", "map", "memory", "string", "vector"]


def write_project(folder, compiler, ending, headers, files, shared_names):
    """Returns a shell script that preprocesses every file."""
    folder.mkdir()
    names = game_names(shared_names + 20 * files)
    (folder / "ids.h").write_text("".join(
        f'static const consthash_t id{i} = HASH("{names.pop()}");\n'
        for i in range(shared_names)))
    entries = []
    for number in range(files):
        source = f"part{number}{ending}"
        (folder / source).write_text(
            "".join(f"#include <{header}>\n"
                    for header in [*headers, "consthash/consthash.h"])
            + '#include "ids.h"\n' + "".join(
                f'consthash_t get{i}(void) {{ return HASH("{name}"); }}\n'
                for i, name in enumerate(names[number::files])))
        entries.append({"directory": str(folder), "file": source,
                        "arguments": [*compiler, "-O2", "-c", source]})
    (folder / "compile_commands.json").write_text(json.dumps(entries))
    return lambda *flags: f"cd {shlex.quote(str(folder))}" + "".join(
        f" && {shlex.join([*entry['arguments'], '-E', *flags])}"
        for entry in entries)


def one_among_many(bench):
    """What a link step pays to check one cached source in a large build."""
    folder = Path(bench.scratch, "large")
    write_project(folder, ["gcc", bench.headers], ".c", C_HEADERS, 1, 0)
    flags = " ".join(f"-I{folder}/libraries/part{n}/include" for n in range(8))
    (folder / "compile_commands.json").write_text(json.dumps([
        {"directory": str(folder), "file": f"{folder}/part{number}.c",
         "command": f"gcc {bench.headers} {flags} -O2 -g -Wall -o "
                    f"objects/part{number}.c.o -c {folder}/part{number}.c"}
        for number in range(10000)], indent=1))
    (folder / "only").write_text(f"{folder}/objects/part0.c.o\n")
    ours, parsing = cpu_seconds(
        [bench.tool, "scan", "-p", folder, "--only", folder / "only"],
        [sys.executable, "-c", "import json, sys; json.load(open(sys.argv[1]))",
         folder / "compile_commands.json"])
    return Row("one unchanged source in a database of 10,000",
               "Python parsing the database", ours * 1e3, parsing * 1e3, "ms")


def run(bench):
    os.environ.pop("CONSTHASH_CACHE_DIR", None)
    remove = shutil.which("rm")
    projects = [
        ("10 C files, GCC", "gcc", ".c", C_HEADERS, 10, 0),
        ("100 C files, GCC", "gcc", ".c", C_HEADERS, 100, 0),
        ("20 C files that share 3,000 names, GCC",
         "gcc", ".c", C_HEADERS, 20, 3000),
        ("20 C++ files, GCC", "g++", ".cpp", CXX_HEADERS, 20, 0),
        ("20 C++ files, Clang", bench.clangxx, ".cpp", CXX_HEADERS, 20, 0),
    ]
    for number, (what, compiler, *shape) in enumerate(projects):
        folder = Path(bench.scratch, f"project{number}")
        preprocess = write_project(folder, [str(compiler), bench.headers],
                                   *shape)
        scan = [str(bench.tool), "scan", "-p", str(folder)]
        forget = [remove, "-rf", str(folder / ".consthash-cache")]
        # The header alone expands each name to a long ladder, which would
        # flatter the scan. The plain run gets the scan's own short markers.
        _, first, unchanged, plain = cpu_seconds(
            forget, scan, scan, preprocess("-DCONSTHASH_DETAIL_MARK"),
            repeats=3)
        for which, cost, most in [("first", first, 1.3),
                                  ("unchanged", unchanged, 0.1)]:
            yield Row(f"{which} scan of {what}", "preprocessing",
                      cost * 1e3, plain * 1e3, "ms", 1 / most)
    yield one_among_many(bench)

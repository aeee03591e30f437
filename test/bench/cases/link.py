"""The link check: link time and object size."""

import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import LeftOut, Row, cpu_seconds
from names import game_names, value

INCLUDE = "#include <consthash/consthash.h>\n"


def compile_all(folder, command, texts):
    """Returns the objects of a program whose first file gets a main."""
    Path(folder).mkdir()
    objects = [f"{folder}/{number}.o" for number in range(len(texts))]

    def compile_one(path, text):
        subprocess.run(command + ["-c", "-x", "c++", "-", "-o", path],
                       input=text, text=True, check=True)

    with ThreadPoolExecutor() as pool:
        list(pool.map(compile_one, objects,
                      [texts[0] + "int main() {}"] + texts[1:]))
    return objects


def link_times(bench, *programs):
    """Yields each linker that is installed, with its time for each program."""
    for linker in "bfd", "gold", "lld", "mold":
        if linker == "mold" and not shutil.which("mold"):
            yield linker, None
            continue
        # mold would otherwise do its work in a child that we cannot time.
        flags = ["-Wl,--no-fork"] if linker == "mold" else []
        yield linker, [1e3 * time for time in cpu_seconds(*(
            [bench.clang, f"-fuse-ld={linker}", *flags, *objects]
            for objects in programs))]


def many_names(bench, loaded):
    names = game_names(100_000, seed=5)
    files = [names[start::200] for start in range(200)]

    def table(number, entries):
        return f"unsigned long ids{number}[] = {{{','.join(entries)}}};\n"

    def symbol(name):
        return f"function_for_the_name_{value('fnv32', name.encode()):08x}"

    ours = compile_all("hashed", loaded, [
        INCLUDE + table(number, (f'HASH("{name}")' for name in file))
        for number, file in enumerate(files)])
    peer = compile_all("inline", [bench.clangxx], [
        "".join(f"inline void {symbol(name)}() {{}}\n" for name in file) +
        table(number, (f"(unsigned long){symbol(name)}" for name in file))
        for number, file in enumerate(files)])
    for linker, times in link_times(bench, ours, peer):
        what = f"{linker}, 100,000 names in 200 objects"
        yield (Row(what, "as many inline functions", *times, "ms", 1)
               if times else LeftOut(what, "not installed"))


def shared_header(bench, loaded):
    Path("names.h").write_text(INCLUDE + "".join(
        f'constexpr consthash_t name{number} = HASH("{name}");\n'
        for number, name in enumerate(game_names(3000, seed=6))))
    subprocess.run(loaded + ["-x", "c++-header", "names.h", "-o", "names.pch"],
                   check=True)
    texts = [f"bool is{file}(consthash_t id) {{ return " + " || ".join(
        f"id == name{(file * 7 + use * 611) % 3000}" for use in range(3)) +
        "; }\n" for file in range(300)]

    def size(objects):
        return sum(Path(path).stat().st_size for path in objects) / 300

    precompiled = loaded + ["-include-pch", "names.pch"]
    peer = compile_all("unchecked", precompiled + [
        "-fplugin-arg-consthash-no-link-check"], texts)
    for kind, command in (("plain", loaded + ["-include", "names.h"]),
                          ("precompiled", precompiled)):
        ours = compile_all(kind, command, texts)
        what = f"300 files that each use 3 of a {kind} header's 3,000 names"
        yield Row(f"object size, {what}", "no link check", size(ours),
                  size(peer), "bytes", 0.5)
        linker, times = next(link_times(bench, ours, peer))
        yield Row(f"{linker}, {what}", "no link check", *times, "ms", 0.5)


def run(bench):
    loaded = [bench.clangxx, bench.headers, bench.plugin]
    yield from many_names(bench, loaded)
    yield from shared_header(bench, loaded)

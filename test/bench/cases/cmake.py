"""What consthash_enable adds to a large CMake project."""

import random
import re
import subprocess
from pathlib import Path

from harness import Row, cpu_seconds

START = """\
cmake_minimum_required(VERSION 3.21)
project(large C)
if(ENABLED)
  find_package(consthash REQUIRED PATHS ${CMAKE_SOURCE_DIR}/../prefix)
  consthash_enable(ALL)
endif()
"""

# Stands in for the compiler, since 10,000 real compiles would take minutes.
COPY_OBJECT = """\
for source; do :; done
while [ "$1" != -o ]; do shift; done
echo "$2: $source" > "$2.d"
exec cp "$source.o" "$2"
"""


def run_quietly(*command):
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def configuring(bench, source, build, *options):
    return ["cmake", "-S", source, "-B", build, "-G", "Ninja",
            f"-DCMAKE_C_COMPILER={bench.clang}", *options]


def configure_row(bench, shape, depth, count=300):
    """Each library links the one before it, in chains of `depth`."""
    text = START
    for number in range(count):
        text += (f"add_library(lib{number} empty.c)\n"
                 f"add_executable(program{number} empty.c)\n"
                 f"target_link_libraries(program{number} lib{number})\n")
        if number % depth:
            text += f"target_link_libraries(lib{number} lib{number - 1})\n"
    Path(shape).mkdir()
    Path(shape, "empty.c").touch()
    Path(shape, "CMakeLists.txt").write_text(text)
    ours, plain = (
        f"rm -rf {shape}/build && " + " ".join(
            configuring(bench, shape, f"{shape}/build", f"-DENABLED={enabled}"))
        for enabled in ("ON", "OFF"))
    return Row(f"configuring {count} {shape} libraries and {count} programs",
               "without consthash", *cpu_seconds(ours, plain, repeats=3), "s",
               1 / 2)


def write_objects(bench, libraries, files, names):
    """Each object is one that the plugin made, with other values written over
    those of its symbols."""
    source = "#include <consthash/consthash.h>\nstatic unsigned names[] = {"
    source += "".join(f'HASH("name{n}"), ' for n in range(names)) + "};\n"
    Path("model.c").write_text(source)
    run_quietly(bench.clang, bench.headers, bench.plugin, "-c", "model.c",
                "-fplugin-arg-consthash-mark")
    model = Path("model.o").read_bytes()
    generator = random.Random(1)
    values = iter(generator.sample(range(2**32), libraries * files * names))

    def renamed():
        copy = re.sub(rb"(?<=_0x)[0-9a-f]{8}",
                      lambda _: b"%08x" % next(values), model)
        return re.sub(rb"(?<=consthash\.)[0-9a-f]{8}",
                      b"%08x" % generator.getrandbits(32), copy)

    text = START + "add_executable(game main.c)\n"
    for library in range(libraries):
        Path(f"objects/lib{library}").mkdir(parents=True)
        paths = [f"lib{library}/file{number}.c" for number in range(files)]
        for path in paths:
            Path("objects", path).write_text(source)
            Path("objects", f"{path}.o").write_bytes(renamed())
        text += (f"add_library(lib{library} {' '.join(paths)})\n"
                 f"target_link_libraries(game lib{library})\n"
                 f"set_property(TARGET lib{library} PROPERTY "
                 "C_COMPILER_LAUNCHER sh ${CMAKE_SOURCE_DIR}/copy-object)\n")
    Path("objects/main.c").write_text("int main(void) { return 0; }\n")
    Path("objects/copy-object").write_text(COPY_OBJECT)
    Path("objects/CMakeLists.txt").write_text(text)


def check_rows(bench, libraries=100, files=100, names=10):
    write_objects(bench, libraries, files, names)
    run_quietly(*configuring(bench, "objects", "build", "-DENABLED=ON"))
    run_quietly("ninja", "-C", "build")

    # Both of the check's steps, with `true` in place of the linker.
    commands = subprocess.check_output(
        ["ninja", "-C", "build", "-t", "commands"], text=True).splitlines()
    link, last = (line for line in commands
                  if re.search("consthash'? '?check", line))
    check = f"{link.replace(' -- ', ' -- true ')} && {last}"
    # Ninja's own folder must stay up to date, so it is timed first.
    idle, = cpu_seconds(["ninja", "-C", "build"], repeats=10)

    changed = "CMakeFiles/lib0.dir/lib0/file0.c.o"
    what = (f"{libraries * files:,} objects with {names} names each, "
            "the check after one")
    after_change = f"cd build && touch {changed} && {check}"
    read, = cpu_seconds(after_change, repeats=10)
    yield Row(f"{what} from the plugin changes", "Ninja with nothing to do",
              read * 1000, idle * 1000, "ms", 1 / 2)
    run_quietly(bench.clang, bench.headers, "-c", "model.c",
                "-o", f"build/{changed}")
    scanned, = cpu_seconds(after_change, repeats=10)
    yield Row(f"{what} that needs a scan changes", "Ninja with nothing to do",
              scanned * 1000, idle * 1000, "ms", 1 / 2)


def run(bench):
    run_quietly("cmake", "--install", bench.build, "--prefix", "prefix")
    yield configure_row(bench, "separate", depth=1)
    yield configure_row(bench, "layered", depth=300)
    yield from check_rows(bench)

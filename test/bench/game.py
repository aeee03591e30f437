"""Writes a game-sized CMake project: `game.py FOLDER [FILES]`.

There are 100 names a file. A few thousand are constants in a precompiled
header, and the rest are literals, some of which many files repeat. Every name
like sfx/*.wav is an asset. With -DPASTED=ON it builds from copies of the
sources in which a script has pasted the integers.
"""

import random
import re
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent / "support"))
from names import game_names, value  # noqa: E402

CMAKE = """\
cmake_minimum_required(VERSION 3.21)
project(game CXX)
set(CMAKE_CXX_STANDARD 17)

if(PASTED)
  set(folder pasted)
else()
  set(folder src)
endif()
file(GLOB sources ${folder}/*.cpp)
add_executable(game ${sources})
target_precompile_headers(game PRIVATE ${folder}/engine.h)

if(NOT PASTED)
  find_package(consthash REQUIRED)
  consthash_enable(game ${OPTIONS})
endif()
if(CHECK_ASSETS)
  consthash_check(game ASSETS assets MUST_EXIST "sfx/*.wav"
                  DATABASE names.json)
endif()
"""

ENGINE = """\
#pragma once
#include <algorithm>
#include <consthash/consthash.h>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

struct Event { std::uint32_t id; float weight; };
struct World {
  std::vector<Event> queue;
  std::unordered_map<std::uint32_t, float> stats;
  void play(std::uint32_t id) { std::printf("play 0x%08x\\n", id); }
};
"""


def system(number, own, popular, constants, generator):
    """One source file: handlers that switch on names, and post others."""
    text = ""
    for handler, start in enumerate(range(0, len(own), 12)):
        names = own[start:start + 12]
        text += (f"static void handle{handler}(World &world, Event event) {{\n"
                 "  switch (event.id) {\n")
        for label, posted in zip(names[::2], names[1::2] + names[:1]):
            common = popular[int(generator.random() ** 4 * len(popular))]
            text += (
                f'  case HASH("{label}"):\n'
                f'    world.stats[HASH("{common}")] += event.weight;\n'
                f'    world.queue.push_back({{HASH("{posted}"), 1}});\n'
                "    break;\n")
        text += (f"  default:\n    if (event.id == ids::"
                 f"k{generator.randrange(constants)})\n"
                 "      world.play(event.id);\n  }\n}\n")
    calls = "".join(f"    handle{n}(world, event);\n"
                    for n in range(handler + 1))
    return (f"{text}void update{number}(World &world) {{\n"
            f"  for (Event event : std::vector<Event>(world.queue)) {{\n"
            f"{calls}  }}\n}}\n")


def paste(text):
    return re.sub(r'HASH\("([^"]*)"\)',
                  lambda use: f"{value('fnv32', use[1].encode()):#x}U",
                  text.replace("#include <consthash/consthash.h>\n", ""))


def write(folder, files=500):
    generator = random.Random(files)
    names = game_names(files * 100, seed=files)
    shared, literals = names[:files * 6], names[files * 6:]

    sources = {"engine.h": ENGINE + "namespace ids {\n" + "".join(
        f'constexpr std::uint32_t k{number} = HASH("{name}");\n'
        for number, name in enumerate(shared)) + "}\n"}
    for number in range(files):
        sources[f"system{number}.cpp"] = system(
            number, literals[number::files], literals[:files * 2], len(shared),
            generator)
    sources["main.cpp"] = "".join(
        f"void update{number}(World &);\n" for number in range(files)) + (
        f'int main() {{\n  World world;\n  world.play(HASH("{names[-1]}"));\n' +
        "".join(f"  update{number}(world);\n" for number in range(files)) +
        "}\n")

    tree = {"CMakeLists.txt": CMAKE}
    for path, text in sources.items():
        tree[f"src/{path}"], tree[f"pasted/{path}"] = text, paste(text)
    tree.update({f"assets/{name}": "" for name in names
                 if name.startswith("sfx/") and name.endswith(".wav")})
    for path, text in tree.items():
        Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, path).write_text(text)


if __name__ == "__main__":
    write(sys.argv[1], *map(int, sys.argv[2:]))

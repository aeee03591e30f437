"""Whole builds on GCC, with the check across files."""

import os
import shutil
from pathlib import Path

import game
from builds import Build, install, take_turns
from harness import Row, cpu_seconds
from names import game_names

FIRMWARE_CMAKE = """\
cmake_minimum_required(VERSION 3.21)
project(game C)
if(PASTED)
  file(GLOB sources pasted/*.c)
  add_executable(game ${sources})
else()
  file(GLOB sources src/*.c)
  add_executable(game ${sources})
  find_package(consthash REQUIRED)
  consthash_enable(game ${OPTIONS})
endif()
"""

BOARD = """\
#include <consthash/consthash.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

struct message { uint32_t topic; uint8_t size, bytes[27]; };
void publish(uint32_t topic, int32_t value);
int32_t setting(uint32_t key);
"""


def driver(number, names):
    """One C file: handlers that filter a message, and publish the result."""
    return '#include "board.h"\n' + "".join(f"""
void handle{number}_{start}(const struct message *in) {{
  static int32_t history[8];
  int32_t sum = 0, limit = setting(HASH("{names[start]}"));
  if (in->topic != HASH("{names[start + 1]}"))
    return;
  memmove(history + 1, history, sizeof history - sizeof *history);
  history[0] = in->size ? in->bytes[in->size - 1] : 0;
  for (int i = 0; i < 8; ++i)
    sum += abs(history[i] - limit) * (8 - i);
  if (sum > limit * 4)
    publish(HASH("{names[start + 2]}"), sum);
  else
    publish(HASH("{names[start + 3]}"), sum / 36);
}}
""" for start in range(0, len(names), 4))


def write_firmware(folder, files=100, names_a_file=20):
    names = game_names(files * names_a_file)
    sources = {f"system{number}.c": driver(number, names[number::files])
               for number in range(files)}
    sources["board.h"] = BOARD
    sources["main.c"] = (
        '#include "board.h"\nvoid publish(uint32_t topic, int32_t value) {}\n'
        "int32_t setting(uint32_t key) { return key; }\nint main(void) {}\n")
    for kind, change in ("src", str), ("pasted", game.paste):
        Path(folder, kind).mkdir(parents=True)
        for path, text in sources.items():
            Path(folder, kind, path).write_text(change(text))
    Path(folder, "CMakeLists.txt").write_text(FIRMWARE_CMAKE)


def compare(bench, project, what, flags, targets=(None, None, None)):
    builds = [Build(bench, project, "pasted", flags, "-DPASTED=ON"),
              Build(bench, project, "header", flags),
              Build(bench, project, "launch", flags, "-DOPTIONS=LAUNCH")]
    compiling = take_turns(*(build.compiles for build in builds))
    finishing = take_turns(*([build.finish] for build in builds))
    pasted, header, launched = map(sum, zip(compiling, finishing))
    limits = [target and 1 / target for target in targets]
    yield Row(f"{what}: the launcher and the check", "pasted integers",
              launched, pasted, "s", limits[0])
    yield Row(f"{what}: the header and the check", "pasted integers",
              header, pasted, "s", limits[1])
    yield Row(f"{what}: the header's check alone", "the whole pasted build",
              finishing[1] - finishing[0], pasted, "s", limits[2])

    # A new object is all that the check sees of an edit.
    pasted, header, launched = cpu_seconds(
        *(f"({build.compile_of('system7')}) && {build.finish}"
          for build in builds))
    for way, seconds in ("launcher", launched), ("header", header):
        yield Row(f"{what}, one file edited: the {way} and the check",
                  "pasted integers", seconds * 1e3, pasted * 1e3, "ms")
    shutil.rmtree(project)


def run(bench):
    os.environ.pop("CONSTHASH_CACHE_DIR", None)
    install(bench)
    # GCC is slower than Clang, so it gets a tenth of the game unless told.
    files = int(os.environ.get("CONSTHASH_GAME_FILES", 50))
    game.write("game", files)
    yield from compare(bench, "game", f"the game, {files} files", "-g",
                       (1.10, 1.18, 0.07))
    write_firmware("firmware")
    yield from compare(bench, "firmware", "C firmware, 100 files", "-Os -g")

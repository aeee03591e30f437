"""The header alone: compile time added by each use, and by the include."""

import subprocess
from pathlib import Path

import game
from harness import LeftOut, Row, cpu_seconds, instructions
from names import game_names, value

OURS = "#include <consthash/consthash.h>"
ENTT = "#include <entt/core/hashed_string.hpp>\nusing namespace entt::literals;"
# A file with no function at all never wakes the compiler's front end.
FUNCTION = "int size(const char *s) { int n = 0; while (s[n]) ++n; return n; }"
USES_PER_FUNCTION = 20


def flat_ladder():
    """FNV-1a in 64 steps as it is written by hand: each tests for the end."""
    ladder = "2166136261U"
    for i in range(64):
        inside = f"{i} < sizeof(s) - 1"
        byte = f"{inside} ? (unsigned char)(s)[{i} < sizeof(s) ? {i} : 0] : 0"
        ladder = f"(({ladder} ^ ({byte})) * ({inside} ? 16777619U : 1))"
    return f"#define FLAT(s) {ladder}"


def compile_command(bench, compiler, name, head, uses=()):
    functions = [
        f"void f{i}(void) {{\n" +
        "".join(f"  use({use});\n" for use in uses[i:i + USES_PER_FUNCTION]) +
        "}" for i in range(0, len(uses), USES_PER_FUNCTION)]
    Path(f"{name}.c").write_text("\n".join(
        [head, FUNCTION, "void use(unsigned);", *functions, ""]))
    return [*compiler, bench.headers, f"-I{bench.peers}/include", "-c",
            f"{name}.c"]


def per_use(bench, compiler, count, peer_head, peer_use, repeats):
    """Microseconds more than a pasted integer, for us and for the peer. Each
    side's file of pasted integers has its include, so that does not count."""
    names = game_names(count, seed=3)
    pasted = [f"{value('fnv32', name.encode()):#x}U" for name in names]
    commands = []
    for side, head, use in [("ours", OURS, 'HASH("{}")'),
                            ("peer", peer_head, peer_use)]:
        uses = [use.format(name) for name in names]
        commands += [compile_command(bench, compiler, side, head, uses),
                     compile_command(bench, compiler, f"{side}0", head, pasted)]
    ours, ours_pasted, peer, peer_pasted = cpu_seconds(*commands,
                                                       repeats=repeats)
    return ((ours - ours_pasted) / count * 1e6,
            (peer - peer_pasted) / count * 1e6)


def per_include(bench, compiler):
    """Millions of instructions more than no include, for us and for <stdio.h>.
    In time, that is less than the noise in starting a compiler."""
    none, ours, stdio = (
        instructions(compile_command(bench, compiler, name, head)) / 1e6
        for name, head in
        [("none", ""), ("ours", OURS), ("stdio", "#include <stdio.h>")])
    return ours - none, stdio - none


def in_the_game(compiler, folder):
    """The game-sized project with no check: seconds for some of its files, and
    megabytes of its precompiled header, each for us and for pasted integers."""
    trees = [f"{folder}/src", f"{folder}/pasted"]
    compiler = [*compiler, "-std=gnu++17", "-g"]
    for tree in trees:
        subprocess.run([*compiler, "-w", f"{tree}/engine.h"], check=True)
    files = [cpu_seconds(*(
        [*compiler, "-Winvalid-pch", "-Werror", "-include", f"{tree}/engine.h",
         "-c", f"{tree}/system{number}.cpp"] for tree in trees), repeats=3)
        for number in range(8)]
    sizes = [Path(tree, "engine.h.gch").stat().st_size for tree in trees]
    return [sum(side) for side in zip(*files)], [n / 2**20 for n in sizes]


def run(bench):
    game.write("game")
    seconds, sizes = in_the_game(["g++", bench.headers], "game")
    yield Row("the game's files, 3,000 precompiled constants, GCC C++17 -g",
              "pasted integers", *seconds, "s", target=1 / 1.1)
    yield Row("that precompiled header", "pasted integers", *sizes, "MB")

    for name, driver in [("GCC", "gcc"), ("Clang", bench.clang)]:
        def compiler(language, *flags):
            kind = "c++" if "++" in language else "c"
            return [driver, f"-x{kind}", f"-std={language.lower()}", *flags]

        what = f"a use, {name}, C++20 -O2"
        if (bench.peers / "include/entt").exists():
            yield Row(what, "EnTT `_hs`", *per_use(
                bench, compiler("C++20", "-O2"), 2000, ENTT, '"{}"_hs', 5),
                "µs", target=2)
        else:
            yield LeftOut(what, "EnTT is not installed")

        for language, level, count in [("C17", "-O0", 300), ("C17", "-O2", 300),
                                       ("C++98", "-O2", 40)]:
            yield Row(f"a use, {name}, {language} {level}", "flat ladder",
                      *per_use(bench, compiler(language, level), count,
                               flat_ladder(), 'FLAT("{}")', 3), "µs", target=1)

        for language in ["C17", "C++98", "C++20"]:
            yield Row(f"the include, {name}, {language}", "`<stdio.h>`",
                      *per_include(bench, compiler(language)),
                      "million instructions", target=1)

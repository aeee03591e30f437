"""Compiling through the launcher."""

from pathlib import Path

from harness import Row, cpu_seconds
from names import game_names


def run(bench):
    def commands(compiler, source, *flags):
        plain = [compiler, bench.headers, *flags, "-c", source, "-o", "out.o"]
        return [bench.tool, "launch", *plain], plain

    for count, target in [(10, None), (1000, 5)]:
        for layout, separator in [("one a line", "\n"), ("on one line", " ")]:
            Path("names.c").write_text(
                "#include <consthash/consthash.h>\n"
                "void use(consthash_t);\nvoid all(void) {\n" + separator.join(
                    f'use(HASH("{name}"));' for name in game_names(count))
                + "\n}\n")
            for level in ["-O0", "-O2"] if target else ["-O2"]:
                ours, alone = cpu_seconds(*commands("gcc", "names.c", level),
                                          repeats=3)
                yield Row(f"{count:,} names in C, {layout}, GCC {level}",
                          "the header alone", ours * 1e3, alone * 1e3, "ms",
                          target)

    for what, compiler, source, text in [
        ("a one-line C file", "gcc", "tiny.c", "int zero;\n"),
        ("a small C file", "gcc", "small.c",
         '#include <stdio.h>\nint main(void) { return puts("hi"); }\n'),
        ("a C++ file", "g++", "large.cpp",
         "#include <map>\n#include <string>\n"
         "int at(std::map<std::string, int> &m) { return m[{}]; }\n"),
    ]:
        Path(source).write_text(text)
        ours, compiling, preprocessing = cpu_seconds(
            *commands(compiler, source, "-O2"),
            [compiler, "-O2", "-E", source], repeats=10)
        yield Row(f"{what} with no names, GCC -O2",
                  "compiling and preprocessing", ours * 1e3,
                  (compiling + preprocessing) * 1e3, "ms", 1 / 1.2)

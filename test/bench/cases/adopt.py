"""A project's own hash.

The function is djb2. A site's cost is what it adds to a file that has the
numbers pasted in, at -O0.
"""

import json
import os
import shlex
import shutil
from pathlib import Path

from harness import Row, cpu_seconds, instructions
from names import game_names

DJB2 = """
namespace engine {
SPECIFIER unsigned hash(const char *text) {
  unsigned value = 5381;
  while (*text)
    value = value * 33 + static_cast<unsigned char>(*text++);
  return value;
}
struct Key {
  SPECIFIER Key(const char *text) : value(hash(text)) {}
  unsigned value;
};
}
void use(unsigned);
void use(engine::Key);
"""
CONSTEXPR = DJB2.replace("SPECIFIER", "constexpr")
CONSTEVAL = DJB2.replace("SPECIFIER", "consteval")
LIBRARY = "".join(f"#include <{header}>\n" for header in
                  ["algorithm", "map", "memory", "string", "vector"])
ORDINARY = """
int count(const std::vector<std::string> &words) {
  std::map<std::string, int> seen;
  for (const auto &word : words)
    ++seen[word];
  return seen.size();
}
"""
OWN_CODE = "".join(f"""
template <class T> struct Part{i} {{
  T total = 0;
  void add(const T *values, int size) {{
    for (int i = 0; i != size; ++i)
      total += values[i] > {i} ? values[i] * 2 : -values[i];
  }}
}};
int part{i}(const int *values) {{
  Part{i}<int> part;
  part.add(values, {i});
  return part.total;
}}
""" for i in range(300))
ADOPTED = ["engine::hash", "engine::Key::Key"]
ADOPT = [f"-fplugin-arg-consthash-adopt={name}" for name in ADOPTED]


def calls(arguments):
    """Functions that pass each argument to another function."""
    return "".join(
        f"void f{start}() {{\n"
        + "".join(f"  use({each});\n" for each in arguments[start:start + 50])
        + "}\n" for start in range(0, len(arguments), 50))


def write(path, text):
    Path(path).write_text(text)
    return str(path)


def sites(plain, loaded):
    count = 5000
    names = game_names(count, seed=16)
    pasted = write("pasted.cpp", CONSTEXPR + calls([f"{i}U" for i in
                                                    range(count)]))
    for what, arguments, target in [
        ("a function", [f'engine::hash("{n}")' for n in names], 1 / 1.25),
        ("an implicit constructor", [f'"{n}"' for n in names], 1 / 1.25),
        ("a function, 50 names repeated",
         [f'engine::hash("{names[i % 50]}")' for i in range(count)], None),
    ]:
        base, ours, peer = cpu_seconds(
            plain + [pasted],
            loaded + ADOPT + [write("ours.cpp", CONSTEXPR + calls(arguments))],
            plain + [write("peer.cpp", CONSTEVAL + calls(arguments))],
            repeats=7)
        yield Row(f"added per site of {what}", "`consteval`",
                  (ours - base) / count * 1e6, (peer - base) / count * 1e6,
                  "µs", target)


def no_site(loaded):
    for what, text in [("mostly the library", LIBRARY + ORDINARY),
                       ("all its own code", OWN_CODE)]:
        file = write("none.cpp", CONSTEXPR + text)
        ours, peer = (instructions(loaded + flags + [file]) / 1e6
                      for flags in (ADOPT, []))
        yield Row(f"a file with no site, {what}", "without the option", ours,
                  peer, "million instructions", 1 / 1.02)


def scans(bench):
    os.environ.pop("CONSTHASH_CACHE_DIR", None)
    folder = Path(bench.scratch, "project")
    folder.mkdir()
    names = game_names(10 * 50, seed=17)
    files = [write(folder / f"part{number}.cpp",
                   LIBRARY + CONSTEXPR + ORDINARY + calls(
                       [f'engine::hash("{n}")' for n in names[number::10]]))
             for number in range(10)]
    write(folder / "compile_commands.json", json.dumps([
        {"directory": str(folder), "file": file,
         "arguments": ["g++", "-std=c++17", "-O2", "-fno-gnu-unique", "-c",
                       file]} for file in files]))
    scan = shlex.join([str(bench.tool), "scan", "-p", str(folder),
                       *(f"--adopt={name}" for name in ADOPTED)]) + " 2>log"
    _, first, unchanged, peer = cpu_seconds(
        [shutil.which("rm"), "-rf", str(folder / ".consthash-cache")],
        scan, scan,
        [bench.clangxx, "-std=c++17", "-O2", "-fsyntax-only", *files],
        repeats=3)
    for which, cost, target in ("first", first, 1 / 1.2), ("unchanged",
                                                           unchanged, None):
        yield Row(f"{which} `scan --adopt` of 10 C++ files built with GCC",
                  "`clang -fsyntax-only`", cost * 1e3, peer * 1e3, "ms", target)


def run(bench):
    plain = [bench.clangxx, "-std=c++20", "-c", "-o", "/dev/null"]
    loaded = plain + [bench.plugin]
    yield from sites(plain, loaded)
    yield from no_site(loaded)
    yield from scans(bench)

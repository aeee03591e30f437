"""The plugin: compile time."""

from pathlib import Path

from harness import ROOT, Row, cpu_seconds, instructions, usage
from names import game_names, value

INCLUDE = "#include <consthash/consthash.h>\n"
CONSTEVAL = """
template <unsigned N> consteval unsigned fnv(const char (&text)[N]) {
  unsigned hash = 2166136261U;
  for (unsigned i = 0; i != N - 1; ++i)
    hash = (hash ^ (unsigned char)text[i]) * 16777619U;
  return hash;
}
#define HASH(s) fnv(s)
"""
NO_LINK_CHECK = "-fplugin-arg-consthash-no-link-check"
NO_CHECKS = ["-fplugin-arg-consthash-no-runtime-literal",
             "-fplugin-arg-consthash-no-mixed-hash"]


def calls(path, prelude, ids):
    """Writes functions that pass each id to another function."""
    with open(path, "w") as source:
        source.write(prelude + "void use(unsigned);\n")
        for start in range(0, len(ids), 50):
            body = "".join(f"  use({id});\n" for id in ids[start:start + 50])
            source.write(f"void f{start}() {{\n{body}}}\n")
    return path


def sources(count):
    names = game_names(count, seed=count)
    hashed = [f'HASH("{name}")' for name in names]
    pasted = [f"{value('fnv32', name.encode()):#x}U" for name in names]
    return (calls(f"pasted{count}.cpp", "", pasted),
            calls(f"plugin{count}.cpp", INCLUDE, hashed),
            calls(f"consteval{count}.cpp", CONSTEVAL, hashed))


def run(bench):
    plain = [bench.clangxx, "-std=c++20", "-c", "-o", "/dev/null"]
    loaded = plain + [bench.headers, bench.plugin]

    for count, targets in (20000, (6, 4)), (1000, (None, None)):
        pasted, hashed, consteval = sources(count)
        base, *ours, peer = cpu_seconds(
            plain + [pasted], loaded + [hashed, NO_LINK_CHECK],
            loaded + [hashed], plain + [consteval], repeats=15)
        for mode, time, target in zip(("off", "on"), ours, targets):
            yield Row(f"added per name, {count:,} names, link check {mode}",
                      "`consteval` loop", (time - base) / count * 1e6,
                      (peer - base) / count * 1e6, "µs", target)

    Path("ordinary.cpp").write_text("""
#include <map>
#include <string>
#include <vector>
int count(const std::vector<std::string> &words) {
  std::map<std::string, int> seen;
  for (const auto &word : words)
    ++seen[word];
  return seen.size();
}""")
    Path("empty.cpp").write_text("")
    for what, file, target in (("an ordinary file", "ordinary.cpp", 1 / 1.02),
                               ("an empty file", "empty.cpp", None)):
        ours, peer = (instructions(compiler + [file]) / 1e6
                      for compiler in (loaded, plain))
        yield Row(f"{what} with no `HASH`", "no plugin", ours, peer,
                  "million instructions", target)

    Path("heavy.cpp").write_text("".join(
        f"#include <{header}>\n" for header in """algorithm chrono filesystem
        functional future iostream map random ranges regex sstream
        unordered_map variant""".split()) + "".join(
        f'#include "{ROOT}/docs/example/{name}.cpp"\n'
        for name in ("world", "main")))
    ours, peer = (instructions(loaded + ["heavy.cpp"] + flags) / 1e6
                  for flags in ([], NO_CHECKS))
    yield Row("a heavy file with the static checks", "checks off", ours, peer,
              "million instructions", 1 / 1.01)

    small, large = (usage(loaded + [sources(count)[1]])
                    for count in (100_000, 1_000_000))
    yield Row("time for a million names", "10 × that for 100,000",
              large.ru_utime + large.ru_stime,
              10 * (small.ru_utime + small.ru_stime), "s")
    yield Row("memory for a million names", "10 × that for 100,000",
              large.ru_maxrss / 1024, 10 * small.ru_maxrss / 1024, "MB")

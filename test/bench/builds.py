"""Times whole CMake builds of a project against each other."""

import re
import subprocess

from harness import cpu_seconds


def install(bench):
    subprocess.run(["cmake", "--install", bench.build, "--prefix", "prefix"],
                   check=True, stdout=subprocess.DEVNULL)


class Build:
    """The commands of a clean build, in order. It is on GCC unless the
    options name another compiler."""

    def __init__(self, bench, project, name, flags, *options):
        self.folder = folder = f"{project}-{name}"
        subprocess.run(
            ["cmake", "-S", project, "-B", folder, "-G", "Ninja",
             "-DCMAKE_C_COMPILER=gcc", "-DCMAKE_CXX_COMPILER=g++",
             f"-DCMAKE_C_FLAGS={flags}", f"-DCMAKE_CXX_FLAGS={flags}",
             f"-DCMAKE_PREFIX_PATH={bench.scratch}/prefix",
             "--no-warn-unused-cli", *options],
            check=True, stdout=subprocess.DEVNULL)
        lines = subprocess.check_output(
            ["ninja", "-C", folder, "-t", "commands", "all"],
            text=True).splitlines()
        start = f"cd {folder} && "
        self.compiles = [start + line for line in lines if " -c " in line]
        self.finish = start + " && ".join(
            line for line in lines if " -c " not in line)

    def compile_of(self, stem):
        return next(line for line in self.compiles
                    if re.search(rf"/{stem}\.c\w*$", line))


def take_turns(*columns):
    """Each column's CPU time. They take turns step by step, as whole builds
    would differ more by chance than by what is being measured."""
    steps = [cpu_seconds(*step, repeats=1)
             for step in zip(*columns, strict=True)]
    return [sum(column) for column in zip(*steps)]

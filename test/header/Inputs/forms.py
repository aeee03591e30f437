"""Compiles a file without the plugin, once for each form that the macros take
on each compiler, and fails unless every compile ends as expected."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

RUNTIME = Path(__file__).resolve().parents[3] / "runtime"
HEADERS = f"-I{os.environ.get('HEADERS_UNDER_TEST', RUNTIME)}"
AS_CLANG_3 = "-Wno-builtin-macro-redefined -U__clang_major__ " \
    "-D__clang_major__=3"

FORMS = {
    "gcc-c89-ladder": "gcc -xc -std=c89",
    "gcc-c17-ladder": "gcc -xc -std=gnu17",
    "gcc-c++98-ladder": "g++ -xc++ -std=c++98",
    "gcc-c++11-constexpr": "g++ -xc++ -std=c++11",
    "gcc-c++14-constexpr": "g++ -xc++ -std=c++14",
    "gcc-c++20-constexpr": "g++ -xc++ -std=c++20",
    "clang-c89-ladder": "clang -xc -std=c89",
    "clang-c17-ladder": "clang -xc -std=gnu17",
    "clang-c++98-ladder": "clang++ -xc++ -std=c++98",
    "clang-c++11-constexpr": "clang++ -xc++ -std=c++11",
    "clang-c++20-constexpr": "clang++ -xc++ -std=c++20",
    "clang3-c++98-inlined": f"clang++ -xc++ -std=c++98 {AS_CLANG_3}",
    "tcc-c-called": "tcc -xc",
}


def installed(pattern):
    """The forms that match. tcc.test is what reports a missing tcc."""
    return {form: line.split() + [HEADERS] for form, line in FORMS.items()
            if re.search(pattern, form) and shutil.which(line.split()[0])}


def output_of(command):
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True,
                          stderr=subprocess.STDOUT, errors="replace")
    return done.returncode == 0, done.stdout


def fault(options, command, output):
    if options.run:
        compiled, said = output_of(command + ["-o", output])
    else:
        compiled, said = output_of(command + ["-c", "-o", output])
    if options.error is not None:
        # An identifier carries the message where nothing else can.
        errors = [line.replace("_", " ") for line in said.splitlines()
                  if "error" in line or "note" in line]
        if compiled or not any(re.search(options.error, e) for e in errors):
            return f"expected an error with '{options.error}'\n{said}"
    elif not compiled or said:
        return f"expected a silent compile\n{said}"
    elif options.run:
        passed, said = output_of([output])
        if not passed or said:
            return f"expected a silent run\n{said}"
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--only", default="", metavar="FORM_REGEX")
    parser.add_argument("--error", metavar="MESSAGE_REGEX")
    parser.add_argument("--run", action="store_true")
    options, arguments = parser.parse_known_args()
    forms = installed(options.only)
    if not forms:
        sys.exit(f"no form matches {options.only}")
    with tempfile.TemporaryDirectory() as folder:
        faults = [f"{form}: {found}" for form, command in forms.items()
                  if (found := fault(options, command + arguments,
                                     f"{folder}/out"))]
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()

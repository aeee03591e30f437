"""What every lit suite shares. A folder adds its own in lit.local.cfg."""

import os
import shutil
import sys

import lit.formats

config = globals()["config"]
root, build = config.root_dir, config.build_dir

config.name = "consthash"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".c", ".cpp", ".test"]
config.excludes = ["Inputs", "bench", "data", "support", "unit"]
config.test_source_root = f"{root}/test"
config.test_exec_root = f"{build}/test"

# So `consthash`, and the `clang`, `FileCheck`, `not`, `split-file` and `llvm-*`
# of the version under test, run by their bare names.
config.environment["PATH"] = os.pathsep.join(
    [f"{build}/bin", f"{config.llvm_prefix}/bin", os.environ["PATH"]])
config.environment["PYTHONPATH"] = f"{root}/test/support"
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
config.environment["CONSTHASH_CACHE_DIR"] = ""
config.environment["FUZZ_OPTIONS"] = os.environ.get("FUZZ_OPTIONS", "")

plugin = f"{build}/lib/libconsthash.so"
headers = f"-I{root}/runtime"
config.substitutions += [
    # With the headers and the plugin.
    ("%clangxx", f"clang++ {headers} -fplugin={plugin}"),
    ("%clang", f"clang {headers} -fplugin={plugin}"),
    ("%plugin", plugin),
    ("%headers", headers),
    ("%root", root),
    ("%build", build),
    ("%data", f"{root}/test/data"),
    ("%support", f"{root}/test/support"),
    ("%python", sys.executable),
    # `%exits 2 COMMAND` requires that very status, and shows both streams.
    ("%exits", f"{root}/test/support/exits"),
    # These start in a fresh folder: empty, or with the test's parts.
    ("%in-scratch", "rm -rf %t && mkdir %t && cd %t"),
    ("%with-parts", "rm -rf %t && split-file --leading-lines %s %t && cd %t"),
    ("%extract-examples",
     f"{sys.executable} {root}/test/support/extract_examples.py"),
]

# `REQUIRES: clang-19`, `UNSUPPORTED: clang-14`, `REQUIRES: tcc`.
config.available_features.add(f"clang-{config.clang_major}")
for program in ["arm-linux-gnueabihf-g++", "arm-none-eabi-gcc", "avr-gcc",
                "ccache", "distccd", "gdb", "mold", "powerpc-linux-gnu-g++",
                "qemu-arm", "qemu-ppc", "tcc"]:
    if shutil.which(program):
        config.available_features.add(program)
# Those of the version under test: clang-check, clang-cl, clang-tidy and so on.
if all(shutil.which(tool, path=f"{config.llvm_prefix}/bin")
       for tool in ("clang-check", "clang-tidy")):
    config.available_features.add("clang-tools")

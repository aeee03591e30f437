# shellcheck shell=bash
# Sourced at the top of the checkout by the scripts that test and measure. Builds
# everything in $build for the Clang that CLANG names, by default `clang`.

clang=${CLANG:-clang}
build=build/$clang

test/install-packages "$clang"
major=$("$clang" -dumpversion | cut -d . -f 1)
test/install-packages "libclang-$major-dev" "llvm-$major-dev" \
  "llvm-$major-tools" "libclang-rt-$major-dev" "lld-$major" \
  "clang-tools-$major" "clang-tidy-$major" \
  zlib1g-dev libzstd-dev g++ cmake make ninja-build ccache python3 libgtest-dev \
  "$@"

cmake -S . -B "$build" -G Ninja --log-level=WARNING \
  -DCMAKE_CXX_COMPILER_LAUNCHER=ccache \
  "-DClang_DIR=$(realpath -s "$("$clang" -print-resource-dir)/../../cmake/clang")"
cmake --build "$build"

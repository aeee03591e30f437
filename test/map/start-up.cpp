// From C++11 on, a global map is zeroes that the loader provides, and no code.
// RUN: for cxx in clang++ g++; do for std in 11 20; do \
// RUN:   $cxx -std=c++$std -O0 %headers -c %s -o %t.o && llvm-nm %t.o | \
// RUN:   FileCheck %s --implicit-check-not='{{ [tTW] }}' || exit 1; done; done

#include <consthash/map.h>

// CHECK: B huge
consthash::HashMap<int, 1000000> huge;
// CHECK: B small
consthash::HashMap<int, 64> small;
// CHECK: B wide
consthash::HashMap<int, 300, consthash64_t> wide;

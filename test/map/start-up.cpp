// From C++11 on, a global map is zeroes that the loader provides, and no code.
// RUN: clang++ -std=c++11 %headers -c %s -o %t.1.o
// RUN: clang++ -std=c++20 %headers -c %s -o %t.2.o
// RUN: g++ -std=c++11 %headers -c %s -o %t.3.o
// RUN: g++ -std=c++20 %headers -c %s -o %t.4.o
// RUN: llvm-nm %t.[1-4].o | FileCheck %s --implicit-check-not='{{ [tTWdD] }}'
// CHECK-COUNT-12: B {{huge|small|wide}}

#include <consthash/map.h>

consthash::HashMap<int, 1000000> huge;
consthash::HashMap<int, 64> small;
consthash::HashMap<int, 300, consthash64_t> wide;

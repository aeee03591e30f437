// Where CONSTHASH_ASSERT comes from when the user defines none.

// RUN: clang++ -std=c++98 %headers %s -o %t
// RUN: not --crash %t 2>&1 | FileCheck %s --check-prefix=DUPLICATE
// RUN: not --crash %t overflow 2>&1 | FileCheck %s --check-prefix=OVERFLOW
// DUPLICATE: key_is_new
// OVERFLOW: map_has_room

// With no assertions, the calls change nothing.
// RUN: clang++ -DNDEBUG %headers %s -o %t && %t && %t overflow
// RUN: clang++ -ffreestanding %headers %s -o %t && %t && %t overflow

// The Sifteo SDK is known by its header, which need not be included first.
// RUN: mkdir -p %t.sdk/sifteo && touch %t.sdk/sifteo.h
// RUN: echo '#define ASSERT(x) sdk_assert(x)' > %t.sdk/sifteo/macros.h
// RUN: clang++ -E -ffreestanding -nostdinc -I%t.sdk %headers %s \
// RUN:   | FileCheck %s --check-prefix=SIFTEO
// SIFTEO: sdk_assert(key_is_new);

#include <consthash/map.h>

extern "C" int main(int argc, char **) {
  int first = 0, second = 0;
  consthash::HashMap<int, 1> map;
  map.insert(1, &first);
  map.insert(argc, &second);
  return map.size() == 1 && map.find(1) == &first && !map.find(2) ? 0 : 1;
}

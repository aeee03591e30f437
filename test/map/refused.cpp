// Misuse does not compile. Each case is wrong on purpose, and the file is right
// without them.
// RUN: echo 'set -e; for std in 98 17; do for cxx in clang++ g++; do \
// RUN:   not $cxx -std=c++$std -ffreestanding %headers -fsyntax-only %s \
// RUN:     "-DMISUSE=$2" 2> %t.err; \
// RUN:   FileCheck %s --check-prefix=$1 < %t.err; done; done' > %t.sh
// RUN: clang++ -std=c++98 %headers -fsyntax-only %s -DMISUSE=
// RUN: g++ -std=c++17 %headers -fsyntax-only %s -DMISUSE=

// RUN: sh %t.sh WIDE 'map.find(wide)'
// RUN: sh %t.sh WIDE 'map.contains(HASH64("door"))'
// RUN: sh %t.sh WIDE 'map.insert(wide, value)'
// RUN: sh %t.sh WIDE 'map.try_insert(0x100000000, value)'
// RUN: sh %t.sh WIDE 'map.insert_or_assign(WideHandle(), value)'
// RUN: sh %t.sh WIDE 'map.erase(wide_enumerator)'
// WIDE: a_64_bit_key_needs_a_container_with_64_bit_keys

// RUN: sh %t.sh NOT-INTEGER 'map.find("door")'
// RUN: sh %t.sh NOT-INTEGER 'map.find(1.5f)'
// NOT-INTEGER: error: invalid operands

// RUN: sh %t.sh CAPACITY 'HashMap<int, 0>()'
// CAPACITY: a_map_needs_room_for_at_least_one_entry

// RUN: sh %t.sh KEY-TYPE 'HashMap<int, 4, short>()'
// KEY-TYPE: keys_must_have_32_or_64_bits

// RUN: sh %t.sh CONST 'map.begin()->first = 1'
// RUN: sh %t.sh CONST 'constant.begin()->second = value'
// CONST: error: {{.*(const-qualified|const value|read-only)}}

// RUN: sh %t.sh TO-MUTABLE 'Map::iterator it = constant.begin()'
// TO-MUTABLE: error: {{.*}}conversion from

#include <consthash/map.h>

using consthash::HashMap;
typedef HashMap<int, 4> Map;

struct WideHandle {
  operator consthash64_t() const;
};
enum Wide { wide_enumerator = 0x100000000 };

void misuse(Map &map, const Map &constant, consthash64_t wide, int *value) {
  MISUSE;
}

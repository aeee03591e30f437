// Misuse does not compile. Each case is wrong on purpose, and the file is right
// without them.
//
// RUN: %each-form %s -DMISUSE=
//
// RUN: %refuses '64 bit keys' -DMISUSE='map.find(wide)'
// RUN: %refuses '64 bit keys' -DMISUSE='map.contains(HASH64("door"))'
// RUN: %refuses '64 bit keys' -DMISUSE='map.insert(wide, value)'
// RUN: %refuses '64 bit keys' -DMISUSE='map.try_insert(0x100000000, value)'
// RUN: %refuses '64 bit keys' \
// RUN:   -DMISUSE='map.insert_or_assign(WideHandle(), value)'
// RUN: %refuses '64 bit keys' -DMISUSE='map.erase(wide_enumerator)'
//
// RUN: %refuses 'invalid operands' -DMISUSE='map.find("door")'
// RUN: %refuses 'invalid operands' -DMISUSE='map.find(1.5f)'
// RUN: %refuses 'room for at least one entry' -DMISUSE='HashMap<int, 0>()'
// RUN: %refuses 'must have 32 or 64 bits' -DMISUSE='HashMap<int, 4, short>()'
//
// RUN: %refuses 'const-qualified|const value|read-only' \
// RUN:   -DMISUSE='map.begin()->first = 1'
// RUN: %refuses 'const-qualified|const value|read-only' \
// RUN:   -DMISUSE='constant.begin()->second = value'
// RUN: %refuses 'conversion from' -DMISUSE='Map::iterator i = constant.begin()'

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

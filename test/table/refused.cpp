// Misuse does not compile. Each case is wrong on purpose, and the file is right
// without them.
//
// RUN: %each-form %s
//
// RUN: %each-form %s --error duplicate -DENTRIES='{{0, 1}, {5, 2}, {0, 1}}'
// RUN: %each-form %s --error duplicate \
// RUN:   -DENTRIES='{{HASH("costarring"), 1}, {HASH("liquid"), 2}}'
// RUN: %each-form %s --error duplicate -DENTRIES=all_zero
//
// RUN: %each-form %s --error narrow -DENTRIES='{{HASH64("axe"), 1}}'
// RUN: %each-form %s --error 'needs a container with 64 bit keys' \
// RUN:   -DMISUSE='sounds.find(HASH64("axe"))'
// RUN: %each-form %s --error 'conver' -DMISUSE='sounds.find(Item::Axe)'
// RUN: %each-form %s --error 'keys must have 32 or 64 bits' \
// RUN:   -DMISUSE='constexpr auto t = make_table<int, short>({{1, 1}})'

#include <consthash/table.h>

using consthash::make_table;

enum class Sound : consthash_t { Jump };
enum class Item : consthash_t { Axe };

constexpr auto sounds = make_table<int, Sound>({{Sound::Jump, 1}});
constexpr consthash::TableEntry<int> all_zero[1000] = {};

#ifdef ENTRIES
constexpr auto table = make_table<int>(ENTRIES);
#endif
#ifdef MISUSE
void misuse() { MISUSE; }
#endif

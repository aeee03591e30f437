// Objects from different releases meet in one link, so the symbol and the group
// of a name never change. These are the names that version 0.1.0 wrote.
//
// RUN: %clang -S -emit-llvm %s -o - | FileCheck %s

#include <consthash/consthash.h>

CONSTHASH_ALLOW_COLLISION("declinate", "macallums");

const consthash64_t ids[] = {
    HASH("liquid"),
    // CHECK: @consthash_collision_fnv32_0x5e4daa9d = hidden
    // CHECK-SAME: comdat($consthash.85eb8cf2f08ce500)
    HASH64("liquid"),
    // CHECK: @consthash_collision_fnv64_0x291a7a4279087abd = hidden
    // CHECK-SAME: comdat($consthash.85eb8cf2f08ce501)
    HASH_SHIFT5("liquid"),
    // CHECK: @consthash_collision_shift5_0xcecc518c = hidden
    // CHECK-SAME: comdat($consthash.85eb8cf2f08ce504)
    HASH_PATH("UI\\Door"),
    // CHECK: @consthash_collision_fnv32_0xdfbf0e64 = hidden
    // CHECK-SAME: comdat($consthash.73e4e80b095f1e36)
    HASH64_PATH("UI\\Door"),
    // CHECK: @consthash_collision_fnv64_0x6e4c3373c1f48804 = hidden
    // CHECK-SAME: comdat($consthash.73e4e80b095f1e37)
    HASH("macallums"),
    // CHECK: @consthash_collision_fnv32_0xe20e47d2 = hidden
    // CHECK-SAME: comdat($consthash.032285b23c101fdf)
};

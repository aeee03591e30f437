// Code and data are the same as with pasted integers.
//
// RUN: for level in -O0 -O2; do \
// RUN:   %clang $level -c %s -DPASTED -o %t.pasted.o && \
// RUN:   %clang $level -c %s -fplugin-arg-consthash-no-link-check -o %t.o && \
// RUN:   cmp %t.pasted.o %t.o || exit; \
// RUN: done
//
// The link check changes no byte that is loaded.
//
// RUN: %clang -Wl,--build-id=none %s -DPASTED -o %t.pasted
// RUN: %clang -Wl,--build-id=none %s -o %t.checked
// RUN: llvm-objcopy -O binary %t.pasted %t.pasted.image
// RUN: llvm-objcopy -O binary %t.checked %t.checked.image
// RUN: cmp %t.pasted.image %t.checked.image

#include <consthash/consthash.h>

#ifdef PASTED
#define PLAYER 0x2c99c300U
#define JUMP 0xeb1776ddf832a4cdUL
#else
#define PLAYER HASH("player")
#define JUMP HASH64("jump")
#endif

consthash64_t ids[] = {PLAYER, JUMP};

int main(int count, char **arguments) {
  return ids[count] == JUMP || ids[0] == PLAYER;
}

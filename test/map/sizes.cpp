// The sizes that the manual promises, on a 64-bit and a 32-bit target.
// RUN: clang++ --target=x86_64-linux-gnu -std=c++17 -ffreestanding -nostdinc \
// RUN:   %headers -fsyntax-only %s
// RUN: clang++ --target=thumbv6m-none-eabi -std=c++17 -ffreestanding \
// RUN:   -nostdinc %headers -fsyntax-only %s

#include <consthash/map.h>

constexpr unsigned limit(unsigned n, bool wide_keys) {
  if (sizeof(void *) == 8)
    return 32 * n;
  const unsigned narrow = n < 256 ? 12 * n + 16 : n <= 65536 ? 14 * n : 18 * n;
  return narrow + (wide_keys ? 8 * n + 8 : 0);
}

template <unsigned First, unsigned Last> void check() {
  if constexpr (First == Last) {
    using consthash::HashMap;
    static_assert(sizeof(HashMap<int, First>) <= limit(First, false), "");
    static_assert(
        sizeof(HashMap<int, First, consthash64_t>) <= limit(First, true), "");
  } else {
    check<First, (First + Last) / 2>();
    check<(First + Last) / 2 + 1, Last>();
  }
}

// Beyond these, the least room is left over near a power of two.
template void check<1, 600>();
template void check<1020, 1030>();
template void check<2045, 2055>();
template void check<4090, 4100>();
template void check<65530, 65545>();
template void check<1048574, 1048584>();

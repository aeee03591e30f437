// What the fuzz targets share. Each defines checkInput and asserts in it.

#ifndef CONSTHASH_TEST_FUZZ_H
#define CONSTHASH_TEST_FUZZ_H

#include "llvm/ADT/StringRef.h"
#include <cassert>

static void checkInput(llvm::StringRef Input);

// NOLINTNEXTLINE(misc-definitions-in-headers): a program has one target.
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  checkInput({Data, Size});
  return 0;
}

#endif

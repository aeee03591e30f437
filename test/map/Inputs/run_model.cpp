#include "model.h"

#include <cstdio>

int main() {
  const std::string failures =
      model_failures<consthash_t, 1, 8, 256, 257, 65536, 65537>() +
      model_failures<consthash64_t, 8, 257>();
  std::fputs(failures.c_str(), stderr);
  return failures.empty() ? 0 : 1;
}

// Our own functions can be adopted, and runtime-literal is then quiet.
// RUN: %clangxx -std=c++17 %adopt=consthash_str %adopt=consthash::hash64 \
// RUN:   -Xclang -verify -S %s -o %t.s
// RUN: not grep secret %t.s

#include <consthash/consthash.h>
#include <string_view>

consthash_t narrow() { return consthash_str("secret/narrow"); }
consthash64_t wide() { return consthash::hash64(std::string_view("secret")); }
template <class T> consthash_t generic() { return consthash_str("secret"); }

// expected-warning@+1 {{runtime-literal}}
consthash_t other() { return consthash_path_str("not adopted"); }

// clang-format off
// Each bad use is one error, at the user's line.
//
// RUN: %clang -x c -std=c11 -fsyntax-only -ferror-limit=0 -Xclang -verify %s
// RUN: %clang -std=c++11 -fsyntax-only -ferror-limit=0 -Xclang -verify=expected,cxx %s
// RUN: %clang -std=c++20 -fsyntax-only -ferror-limit=0 -Xclang -verify=expected,cxx %s
// RUN: not %clang -E %s -o %t.ii
// RUN: not test -e %t.ii

#include <consthash/consthash.h>

const char *pointer = "door";
const char array[32] = "door";
#define NOTHING

int use(consthash_t id) {
  id += HASH(pointer);         // expected-error {{a name to hash must be a string literal; for other text, call consthash_str}}
  id += HASH(array);           // expected-error {{must be a string literal}}
  id += HASH(undeclared);      // expected-error {{must be a string literal}}
  id += HASH(__func__);        // expected-error {{must be a string literal}}
  id += HASH(42);              // expected-error {{must be a string literal}}
  id += HASH('a');             // expected-error {{must be a string literal}}
  id += HASH(("door"));        // expected-error {{must be a string literal}}
  id += HASH("door" + 1);      // expected-error {{must be a string literal}}
  id += HASH(id ? "a" : "b");  // expected-error {{must be a string literal}}
  id += HASH(HASH("door"));    // expected-error {{must be a string literal}}
  id += HASH64(pointer);       // expected-error {{must be a string literal}}
  id += HASH_PATH(pointer);    // expected-error {{must be a string literal}}
  id += HASH64_PATH(pointer);  // expected-error {{must be a string literal}}
  id += HASH_SHIFT5(pointer);  // expected-error {{must be a string literal}}
  id += HASH();                // expected-error {{a name to hash is missing}}
  id += HASH(NOTHING);         // expected-error {{a name to hash is missing}}
  id += HASH("a", "b");        // expected-error {{not several arguments}}
  id += HASH(L"door");         // expected-error {{cannot be a wide string literal, because names are UTF-8 bytes}}
  id += HASH(u"door");         // expected-error {{wide string literal}}
  id += HASH(U"door");         // expected-error {{wide string literal}}
  id += HASH("do" L"or");      // expected-error {{wide string literal}}
  id += HASH("\x100");         // expected-error {{escape sequence out of range}}
#ifdef __cplusplus
  id += HASH("door"_id);       // cxx-error {{must be a string literal}}
#endif

  switch (id) {
  case HASH(pointer):          // expected-error {{must be a string literal}}
  case HASH(pointer):          // expected-error {{must be a string literal}}
    return 1;
  }
  return 0;
}

#if HASH("door") == 1          // expected-error {{a hash has a type, so it cannot stand in #if}}
#endif

#define SAME(x) x
int directive_in_arguments = HASH("door") + SAME(
#if HASH("wall")               // expected-error {{cannot stand in #if}}
#endif
0);

CONSTHASH_ALLOW_COLLISION("a");            // expected-error {{takes two string literals}}
CONSTHASH_ALLOW_COLLISION("a", "b", "c");  // expected-error {{takes two string literals}}
CONSTHASH_ALLOW_COLLISION("a", pointer);   // expected-error {{must be a string literal}}
CONSTHASH_ALLOW_COLLISION(L"a", "b");      // expected-error {{wide string literal}}

#pragma consthash message("fnv32:zz")      // expected-error {{this #pragma consthash is damaged}}
#pragma consthash 1                        // expected-error {{is damaged}}

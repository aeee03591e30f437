// consthash::hash takes one-byte characters only.
// The source is wrong on purpose once CHAR is wider.
//
// RUN: %each-form --only '[+]' %s -DCHAR='unsigned char' -DUSE=range
// RUN: %each-form --only '[+]' %s -DCHAR='signed char' -DUSE=array
// RUN: %each-form --only '[+]' %s -DCHAR=wchar_t -DUSE=range --error 'one byte'
// RUN: %each-form --only '[+]' %s -DCHAR=short -DUSE=array --error 'one byte'

#include <consthash/consthash.h>

struct Range {
  const CHAR *data() const;
  int size() const;
};

extern Range range;
extern CHAR array[8];

consthash_t use() { return consthash::hash(USE); }

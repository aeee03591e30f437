#ifndef PET_H
#define PET_H

#include <consthash/consthash.h>

// What a pet in `mood` feels after `event`.
consthash_t nextMood(consthash_t mood, consthash_t event);

#endif

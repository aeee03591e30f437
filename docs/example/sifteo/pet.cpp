#include "pet.h"

// With the SDK's compiler, these case labels are what needs CONSTHASH_LAUNCH.
consthash_t nextMood(consthash_t mood, consthash_t event) {
  switch (event) {
  case HASH("event/touch"):
    return mood == HASH("mood/asleep") ? HASH("mood/grumpy")
                                       : HASH("mood/happy");
  case HASH("event/face_down"):
    return HASH("mood/asleep");
  default:
    return mood;
  }
}

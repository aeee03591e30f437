// A pet on one cube. Touch it to wake it, again to cheer it up, and turn it
// face down to send it to sleep.

#include "pet.h"
#include <consthash/map.h>
#include <sifteo.h>

using namespace Sifteo;

static Metadata metadata =
    Metadata().title("Pet").package("com.example.pet", "1.0").cubeRange(1);

static VideoBuffer screen;
static consthash::HashMap<const char, 3> faces;

static consthash_t readEvent(CubeID cube) {
  static bool wasTouching;
  const bool isNewTouch = cube.isTouching() && !wasTouching;
  wasTouching = cube.isTouching();
  if (isNewTouch)
    return HASH("event/touch");
  return cube.accel().z < -32 ? HASH("event/face_down") : HASH("event/none");
}

void main() {
  faces.insert(HASH("mood/asleep"), "(-_-)");
  faces.insert(HASH("mood/grumpy"), "(>_<)");
  faces.insert(HASH("mood/happy"), "(^_^)");

  const CubeID cube(0);
  screen.initMode(BG0_ROM);
  screen.attach(cube);

  for (consthash_t mood = HASH("mood/asleep");;) {
    screen.bg0rom.text(vec(5, 7), faces.find(mood));
    System::paint();

    const consthash_t next = nextMood(mood, readEvent(cube));
    if (next != mood)
      LOG("mood 0x%08x\n", next);
    mood = next;
  }
}

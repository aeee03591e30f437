// As much of the Sifteo SDK as the example calls, declared and not defined.
#ifndef SIFTEO_STAND_IN_H
#define SIFTEO_STAND_IN_H

#include "sifteo/macros.h"

namespace Sifteo {

struct Vector {
  int x, y, z;
};
Vector vec(int x, int y);

struct Metadata {
  Metadata &title(const char *title);
  Metadata &package(const char *name, const char *version);
  Metadata &cubeRange(unsigned cubes);
};

struct CubeID {
  explicit CubeID(unsigned number);
  bool isTouching() const;
  Vector accel() const;
};

enum VideoMode { BG0_ROM };

struct VideoBuffer {
  struct Layer {
    void text(Vector place, const char *text);
  } bg0rom;
  void initMode(VideoMode mode);
  void attach(CubeID cube);
};

struct System {
  static void paint();
};

} // namespace Sifteo

#endif

#include "../map/Inputs/model.h"

#include <gtest/gtest.h>

TEST(MapModel, TinyMaps) {
  EXPECT_EQ((model_failures<consthash_t, 1, 2, 3, 8>()), "");
}

TEST(MapModel, AroundTheLimitsOfEightBitLinks) {
  EXPECT_EQ((model_failures<consthash_t, 128, 129, 255, 256, 257>()), "");
}

TEST(MapModel, AroundTheLimitsOfSixteenBitLinks) {
  EXPECT_EQ((model_failures<consthash_t, 32768, 32769, 65535, 65536, 65537>()),
            "");
}

TEST(MapModel, WideKeys) {
  EXPECT_EQ((model_failures<consthash64_t, 1, 256, 257, 65537>()), "");
}

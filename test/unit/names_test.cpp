#define CONSTHASH_EMBEDDED_NAMES
#include <consthash/names.h>

#include <gtest/gtest.h>
#include <string>
#include <string_view>

// In place of the source that `consthash embed` writes.
const char *consthash_name(consthash_t id) {
  return id == HASH("liquid")          ? "liquid"
         : id == HASH_PATH("Sfx\\Hit") ? "Sfx\\Hit"
                                       : nullptr;
}
const char *consthash64_name(consthash64_t id) {
  return id == HASH64("wide") ? "wide" : nullptr;
}

namespace {

using consthash::NameRegistry;

enum class Sound : consthash_t { Liquid = HASH("liquid") };
enum class Asset : consthash64_t { Wide = HASH64("wide") };

TEST(Names, AnEnumerationIsLookedUpAtItsOwnWidth) {
  EXPECT_STREQ(consthash_name(Sound::Liquid), "liquid");
  EXPECT_STREQ(consthash_name(Asset::Wide), "wide");
  EXPECT_STREQ(consthash64_name(Asset::Wide), "wide");
}

TEST(Registry, KeepsACopyOfTheText) {
  NameRegistry<4, 64> registry;
  std::string text = "mod/sword";
  const auto added = registry.add(text.c_str());
  text[0] = 'x';
  EXPECT_TRUE(added.ok());
  EXPECT_EQ(added.id, HASH("mod/sword"));
  EXPECT_EQ(added.collides_with, nullptr);
  EXPECT_STREQ(registry.name(added.id), "mod/sword");
  EXPECT_STREQ(registry.name(HASH("liquid")), "liquid");
  EXPECT_EQ(registry.name(0), nullptr);
}

TEST(Registry, RefusesTheValueOfAnEmbeddedName) {
  NameRegistry<4, 64> registry;
  const auto added = registry.add("costarring");
  EXPECT_FALSE(added.ok());
  EXPECT_STREQ(added.collides_with, "liquid");
  EXPECT_STREQ(registry.name(added.id), "liquid");
}

TEST(Registry, RefusesTheValueOfAnAddedName) {
  NameRegistry<4, 64> registry;
  EXPECT_TRUE(registry.add("declinate").ok());
  const auto added = registry.add(std::string("macallums"));
  EXPECT_FALSE(added.ok());
  EXPECT_STREQ(added.collides_with, "declinate");
  EXPECT_STREQ(registry.name(added.id), "declinate");
}

TEST(Registry, AKnownNameNeedsNoRoom) {
  NameRegistry<1, 2> registry;
  EXPECT_TRUE(registry.add("a").ok());
  EXPECT_TRUE(registry.add("a").ok());
  EXPECT_TRUE(registry.add("liquid").ok());
  EXPECT_TRUE(registry.add("sfx/hit").ok());
}

TEST(Registry, WithoutRoomNothingChanges) {
  NameRegistry<2, 8> registry;
  const auto too_long = registry.add("12345678");
  EXPECT_FALSE(too_long.ok());
  EXPECT_EQ(too_long.collides_with, nullptr);
  EXPECT_EQ(registry.name(too_long.id), nullptr);

  EXPECT_TRUE(registry.add("123").ok());
  EXPECT_TRUE(registry.add("").ok());
  EXPECT_FALSE(registry.add("x").ok()) << "two names are the limit";
  EXPECT_STREQ(registry.name(HASH("")), "");
  EXPECT_TRUE((NameRegistry<2, 8>().add("1234567").ok()));
}

TEST(Registry, TakesAPartOfAText) {
  NameRegistry<2, 8> registry;
  EXPECT_STREQ(registry.name(registry.add("door=1", 4).id), "door");
  EXPECT_FALSE(registry.add(std::string_view("a\0b", 3)).ok());
}

TEST(Registry, TakesEitherWidthAndEnumerations) {
  NameRegistry<2, 16, consthash64_t> wide;
  EXPECT_EQ(wide.add("costarring").id, HASH64("costarring"));
  EXPECT_STREQ(wide.name(HASH64("wide")), "wide");

  NameRegistry<2, 16, Sound> typed;
  EXPECT_EQ(typed.add("liquid").id, Sound::Liquid);
  EXPECT_STREQ(typed.name(typed.add("hum").id), "hum");
}

} // namespace

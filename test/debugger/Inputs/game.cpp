// What the debuggers are shown.
#include <consthash/map.h>
#include <consthash/table.h>

typedef consthash_t SoundId;
struct Entity {
  consthash_t kind, target;
} entity = {HASH("player"), 0xdeadbeef};
consthash_t odd[] = {HASH("liquid"), HASH("a\0\033\"\xff"), HASH("café"),
                     HASH("ppkttia")};
consthash64_t wide = HASH64("player");
unsigned plain = HASH("player");
const consthash_t *null;

enum class Event : consthash_t { Jump = HASH("jump"), Unnamed = 7 };
namespace audio {
enum class Track : consthash64_t {};
} // namespace audio
enum class Colour : unsigned { Red = HASH("player") };
Event events[] = {Event::Jump, Event(HASH("duck")), Event::Unnamed};
auto track = audio::Track(HASH64("player"));
Colour colour = Colour::Red;

consthash::HashMap<Entity, 8> entities, nobody;
consthash::HashMap<Entity, 300, Event> listeners;
extern constexpr auto damage =
    consthash::make_table<int>({{HASH("sword"), 12}, {HASH("axe"), 15}});

void play(const SoundId sound, const consthash_t &owner,
          const consthash::HashMap<Entity, 8> &heard) {
  entity.target = heard.contains(sound) ? owner : entity.target;
}

int main() {
  entities.insert(HASH("orc"), &entity);
  entities.insert(HASH("player"), &entity);
  entities.insert(42, &entity);
  entities.erase(HASH("orc"));
  listeners.insert(Event::Jump, &entity);
  play(HASH("sfx/land.wav"), entity.kind, entities);
  play(HASH_PATH("SFX/Jump.wav"), entity.kind, entities);
}

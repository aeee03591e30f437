// A site in each kind of place. Every name starts with "secret", and the
// program prints the value of each.
#include "engine.h"
#include <initializer_list>

extern "C" int printf(const char *, ...);
using engine::hash;
using engine::Key;
using namespace engine::literals;

void show(unsigned value) { printf("%08x\n", value); }
void show_key(Key key) { show(key.value); }
void show_ref(const Key &key) { show(key.value); }

unsigned global = hash("secret/global");
Key global_key = "secret/global key";
unsigned dynamic = hash("secret/dynamic") + (printf("start\n") & 0);
enum : unsigned { enumerator = hash("secret/enumerator") };
template <unsigned Value> struct Event { static const unsigned id = Value; };
using Alias = Event<hash("secret/alias")>;
static_assert(hash("secret/static_assert"), "");

void defaults(unsigned plain = hash("secret/default"),
              Key key = "secret/default key") {
  show(plain);
  show_key(key);
}

struct Entity : Key {
  Entity() : Key("secret/base"), listed("secret/member") {}
  void method() { show("secret/method"_hs); }
  Key listed;
  Key preset = "secret/member default";
  unsigned number = hash("secret/member number");
  unsigned braced{hash("secret/member braces")};
};

struct Delegating : Key {
  using Key::Key;
};

struct Pair {
  Key first, second = "secret/aggregate default";
};

template <class T> struct Box {
  void take(Key key = "secret/template default") { show_key(key); }
  Key preset = "secret/template member";
  static Key shared;
  static constexpr unsigned constant = hash(T("secret/class constant"));
};
template <class T> Key Box<T>::shared = "secret/template static";
template <class T> unsigned variable = hash(T("secret/variable template"));

template <class T> void generic() {
  show(hash("secret/template"));
  show(hash(T("secret/dependent")));
  show_key(Key("secret/template key"));
  show("secret/template suffix"_hs);
  [id = hash("secret/template capture")](auto) { show(id); }(0);
}

int main(int count, char **) {
  show(global);
  show_key(global_key);
  show(dynamic);
  show(enumerator);
  show(Alias::id);
  show(Event<hash("secret/static_assert")>::id);
  defaults();

  show(hash("secret/body"));
  show(hash("secret/size", 11));
  show(hash(engine::View("secret/view")));
  show(hash({"secret/braces", 13}));
  show_key("secret/implicit");
  show_ref("secret/reference");
  show_key(count > 5 ? Key("secret/body") : Key{"secret/conditional"});
  show("secret/conversion"_hs);
  show("secret/getter"_hs.id());
  show("secret/field"_hs.value);
  show(static_cast<unsigned>(("secret/cast"_hs)));

  const unsigned constant = hash("secret/const");
  static Key once = "secret/static";
  Key keys[] = {"secret/array 0", {"secret/array 1"}};
  const Key *made = new Key("secret/new");
  Pair pair = {"secret/aggregate"};
  for (Key key : {once, keys[0], keys[1], *made, pair.first, pair.second})
    show_key(key);
  show(constant);
  delete made;

  Entity entity;
  entity.method();
  for (Key key : {Key(entity), entity.listed, entity.preset})
    show_key(key);
  show(entity.number);
  show(entity.braced);
  show_key(Delegating("secret/inherited"));

  switch (hash("secret/case")) {
  case hash("secret/case"):
    show(hash("secret/case"));
  }

  [captured = hash("secret/capture"), key = Key("secret/captured key")] {
    show(captured);
    show_key(key);
    show(hash("secret/lambda"));
  }();
  [key = Key("secret/generic capture")](auto text) {
    show_key(key);
    show(hash(decltype(text)("secret/generic lambda")));
  }(engine::View(""));

  generic<const char *>();
  generic<engine::View>();
  Box<engine::View> box;
  box.take();
  show_key(box.preset);
  show_key(box.shared);
  show(box.constant);
  show(variable<engine::View>);
}

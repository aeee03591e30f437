// The kinds of hash that engines have. All give djb2, for which "hetairas" and
// "mentioner" collide. It needs C++14, and no library.
#pragma once

namespace engine {
using size_t = decltype(sizeof 0);

constexpr unsigned hash(const char *text, size_t size, unsigned seed = 5381) {
  for (size_t i = 0; i != size; ++i)
    seed = seed * 33 + static_cast<unsigned char>(text[i]);
  return seed;
}

constexpr size_t length(const char *text) {
  size_t size = 0;
  while (text[size])
    ++size;
  return size;
}

constexpr unsigned hash(const char *text) { return hash(text, length(text)); }
constexpr unsigned hash(int number) { return number * 7U; }

struct View {
  constexpr View(const char *text) : text(text), size(length(text)) {}
  constexpr View(const char *text, size_t size) : text(text), size(size) {}
  const char *text;
  size_t size;
};
constexpr unsigned hash(View view) { return hash(view.text, view.size); }

struct Key {
  constexpr Key(const char *text) : value(hash(text)) {}
  unsigned value;
};

// As EnTT's hashed_string does, it points to its text.
struct Label {
  constexpr operator unsigned() const { return id(); }
  constexpr unsigned id() const { return value; }
  const char *text;
  size_t size;
  unsigned value;
};

inline namespace literals {
constexpr Label operator""_hs(const char *text, size_t size) {
  return {text, size, hash(text, size)};
}
} // namespace literals
} // namespace engine

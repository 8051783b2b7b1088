// Seeded random numbers that are the same on every platform. The standard fixes mt19937_64's
// output, but not that of its distributions or of std::shuffle.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>
#include <utility>

class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  int between(int low, int high) {
    return low + static_cast<int>(engine_() % static_cast<std::uint64_t>(high - low + 1));
  }

  bool chance(double probability) {
    return static_cast<double>(engine_() >> 11) < probability * 0x1p53;
  }

  template <class T>
  T one_of(std::initializer_list<T> choices) {
    return choices.begin()[engine_() % choices.size()];
  }

  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[static_cast<std::size_t>(engine_() % left)]);
    }
  }

 private:
  std::mt19937_64 engine_;
};

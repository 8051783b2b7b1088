// For reading a drawing back.
#pragma once

#include <gtest/gtest.h>

#include <map>
#include <sstream>

#include "base/grid.h"
#include "common/embedded.h"

// The words of a drawing, after its lines of prose.
inline std::istringstream words_after(const std::string& text, int lines) {
  std::istringstream words(text);
  for (std::string line; lines > 0; --lines) std::getline(words, line);
  return words;
}

inline std::string next_word(std::istream& words) {
  std::string word;
  words >> word;
  return word;
}

inline bool touch(const Grid& grid, int a, int b) {
  bool found = false;
  grid.for_each_neighbour(a, [&](int next) { found = found || next == b; });
  return found;
}

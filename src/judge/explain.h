// What the drawings share. Colour only stresses what the plain text already shows.
#pragma once

#include <algorithm>

#include "base/grid.h"
#include "base/text.h"

using std::to_string;

constexpr std::size_t kMostColumns = 100;
constexpr int kMostLines = 100;

enum class Ink { kPlain = 0, kFaint = 2, kRed = 31, kGreen = 32, kYellow = 33 };  // ANSI codes.

// A cell of a drawing, right-aligned in `width` columns.
inline std::string cell(const std::string& text, std::size_t width, Ink ink, bool colour) {
  const std::string padding(width - text.size(), ' ');
  if (!colour || ink == Ink::kPlain) return padding + text;
  return padding + "\x1B[" + to_string(static_cast<int>(ink)) + 'm' + text + "\x1B[0m";
}

inline void end_line(std::string& text) {
  text.erase(text.find_last_not_of(' ') + 1);
  text += '\n';
}

inline bool fits(const Grid& grid, std::size_t cell_width) {
  return static_cast<std::size_t>(grid.sides[0]) * cell_width <= kMostColumns &&
         grid.sides[1] * grid.sides[2] <= kMostLines;
}

inline int find(const Grid& grid, int value) {
  return static_cast<int>(std::find(grid.cells.begin(), grid.cells.end(), value) -
                          grid.cells.begin());
}

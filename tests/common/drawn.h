// For reading drawings back, as text and as SVG.
#pragma once

#include <gtest/gtest.h>

#include <map>

#include "common/subject.h"

// The words of the cells, by their place in the input, and what stands above them.
struct Drawn {
  std::string caption;
  std::vector<std::string> titles;
  std::map<Grid::Point, std::string> cells;
  std::map<Grid::Point, std::string> classes;  // SVG only.
  std::vector<Grid::Point> line;               // SVG only.

  bool says(const std::string& part) const { return caption.find(part) != std::string::npos; }
  std::vector<Grid::Point> queue() const;  // As the caption lists it.
};

// One for each figure that `judge explain` shows of this input.
std::vector<Drawn> drawn_as_text(const std::string& input, bool steps, int columns = 100);
std::vector<Drawn> drawn_as_svg(const std::string& input);

std::string svg_of(const std::string& input);

inline bool touch(Grid::Point a, Grid::Point b) {
  return std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]) + std::abs(a[2] - b[2]) == 1;
}

// A problem describes what there is to see, and as_text.h or svg.h draws it.
#pragma once

#include <functional>

#include "base/grid.h"

enum class Kind { kOpen, kEmpty, kWall, kStuck, kStart, kHeat, kRoute, kFrontier, kGoal };

struct Cell {
  std::string label;
  Kind kind;
  int heat = 0;           // For kHeat: from 1 to the figure's most_heat.
  std::string mark = {};  // Text has no lines, so it shows this after the label.
};

// A line of the legend. Text leaves out those that have no symbol.
struct Key {
  Kind kind;
  std::string symbol;
  std::string meaning;
};

// A caption over one panel of cells for each layer. Cells are asked for only as they are drawn.
struct Figure {
  std::vector<std::string> caption;
  bool is_step = false;
  Grid::Point sides = {0, 0, 0};  // As it stands, there is only a caption.
  std::function<Cell(int index)> cell = {};
  std::function<std::string(int layer)> title = [](int) { return ""; };
  Grid::Point focus = {};      // The place that decides the answer, which a window must show.
  std::vector<int> path = {};  // A line through these cells.
  int most_heat = 0;
  std::vector<Key> legend = {};

  int index(Grid::Point p) const { return Grid::index(sides, p); }
  int longest_label() const;  // With its mark.
};

using Show = std::function<void(const Figure&)>;

// The part of a figure that is drawn.
struct Window {
  Window(const Figure& figure, Grid::Point most);  // Round its focus.

  Grid::Point first;
  Grid::Point sides;
  std::string note;  // Says what is shown, unless that is everything.
};

// Calls show_step for 0 to count - 1. Of a long search, it takes the first and the last steps, and
// says what it left out.
void show_steps(int count, const Grid& grid, const std::string& steps, const Show& show,
                const std::function<void(int)>& show_step);

// The waves 0 to `last` of a breadth-first search, each with its queue. `figure` draws the cells
// that have not been reached.
void show_waves(const Flood& flood, int last, const std::string& wave, const std::string& layer,
                const Figure& figure, const Show& show);

// A box of numbers. It holds a tomato box, five plates, or one floor of rooms.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "base/tokens.h"

// Nobody reads a larger grid. Shrinking only halves it, and a drawing shows few of its steps.
constexpr int kMostReadableCells = 2000;

struct Grid {
  using Point = std::array<int, 3>;  // Column, row and layer, from 0.

  explicit Grid(Point grid_sides, int fill = 0)
      : sides(grid_sides), cells(static_cast<std::size_t>(size()), fill) {}

  int size() const { return sides[0] * sides[1] * sides[2]; }
  static int index(Point within, Point p) { return (p[2] * within[1] + p[1]) * within[0] + p[0]; }
  static Point point(Point within, int i) {
    return {i % within[0], i / within[0] % within[1], i / within[0] / within[1]};
  }
  int index(Point p) const { return index(sides, p); }
  Point point(int i) const { return point(sides, i); }
  int& operator[](int i) { return cells[static_cast<std::size_t>(i)]; }
  int operator[](int i) const { return cells[static_cast<std::size_t>(i)]; }
  int& at(Point p) { return (*this)[index(p)]; }
  int at(Point p) const { return (*this)[index(p)]; }
  int find(int value) const {  // The first cell that holds it, or size().
    return static_cast<int>(std::find(cells.begin(), cells.end(), value) - cells.begin());
  }

  // Calls visit with the index of each cell that shares a face with cell i.
  template <class Visit>
  void for_each_neighbour(int i, Visit visit) const {
    const Point p = point(i);
    int step = 1;
    for (std::size_t axis = 0; axis < 3; step *= sides[axis++]) {
      if (p[axis] > 0) visit(i - step);
      if (p[axis] + 1 < sides[axis]) visit(i + step);
    }
  }

  Point sides;
  std::vector<int> cells;
};

// A breadth-first search, with its neighbours in the textbook solutions' order.
struct Flood {
  static constexpr int kNever = -1;
  Grid distance;
  std::vector<int> order;  // The cells as they entered the queue.
};
Flood flood(const Grid& grid, std::vector<int> starts, int passable);

// The cells as the judges write them: a line for each row.
std::string rows_text(const Grid& grid);
std::string with_rows(std::string text, const Grid& grid, std::string_view row_end = "\n");

// Reads a line for each row. `layer` is the problem's word for a layer, for the error message.
Grid read_rows(Tokens& tokens, Grid::Point sides, Range allowed, const std::string& layer);

// "layer 1, row 2, column 3", counted from 1. Without a word for the layer, that part is left out.
std::string place_of(Grid::Point point, const std::string& layer = "");

Grid with_axes_swapped(const Grid& grid, std::size_t a, std::size_t b);

// Without `count` columns, rows or layers (axis 0, 1 or 2), from number `first` on.
Grid without_slices(const Grid& grid, std::size_t axis, int first, int count);

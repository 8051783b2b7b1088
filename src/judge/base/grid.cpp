#include "base/grid.h"

#include <charconv>
#include <utility>

Flood flood(const Grid& grid, std::vector<int> starts, int passable) {
  Flood result{Grid(grid.sides, Flood::kNever), std::move(starts)};
  result.order.reserve(grid.cells.size());
  for (const int start : result.order) result.distance[start] = 0;
  for (std::size_t head = 0; head < result.order.size(); ++head) {
    const int from = result.order[head];
    grid.for_each_neighbour(from, [&](int next) {
      if (result.distance[next] != Flood::kNever || grid[next] != passable) return;
      result.distance[next] = result.distance[from] + 1;
      result.order.push_back(next);
    });
  }
  return result;
}

std::string with_rows(std::string text, const Grid& grid, std::string_view row_end) {
  constexpr int kMostBytes = 12;  // Of an int and a blank.
  std::vector<char> row(static_cast<std::size_t>(grid.sides[0] * kMostBytes));
  for (int first = 0; first < grid.size(); first += grid.sides[0]) {
    char* end = row.data();
    for (int i = first; i < first + grid.sides[0]; ++i) {
      end = std::to_chars(end, end + kMostBytes, grid[i]).ptr;
      *end++ = ' ';
    }
    text.append(row.data(), end - 1).append(row_end);
  }
  return text;
}

std::string rows_text(const Grid& grid) { return with_rows("", grid); }

Grid read_rows(Tokens& tokens, Grid::Point sides, Range allowed, const std::string& layer) {
  tokens.lines_hold(sides[0]);
  Grid grid({0, 0, 0});  // It grows as it is read, since a header may promise more than follows.
  grid.sides = sides;
  for (int i = 0; i < grid.size(); ++i) {
    const auto place = [&] { return place_of(grid.point(i), layer); };
    grid.cells.push_back(tokens.read(allowed.low, allowed.high, place));
  }
  return grid;
}

std::string place_of(Grid::Point point, const std::string& layer) {
  return (layer.empty() ? "" : layer + ' ' + std::to_string(point[2] + 1) + ", ") + "row " +
         std::to_string(point[1] + 1) + ", column " + std::to_string(point[0] + 1);
}

Grid with_axes_swapped(const Grid& grid, std::size_t a, std::size_t b) {
  const auto swapped = [a, b](Grid::Point point) {
    std::swap(point[a], point[b]);
    return point;
  };
  Grid result(swapped(grid.sides));
  for (int i = 0; i < grid.size(); ++i) result.at(swapped(grid.point(i))) = grid[i];
  return result;
}

Grid without_slices(const Grid& grid, std::size_t axis, int first, int count) {
  Grid::Point sides = grid.sides;
  sides[axis] -= count;
  Grid result(sides);
  for (int i = 0; i < result.size(); ++i) {
    Grid::Point source = result.point(i);
    if (source[axis] >= first) source[axis] += count;
    result[i] = grid.at(source);
  }
  return result;
}

#include "problems/tomato/model.h"

#include <algorithm>

namespace tomato {

Grid read(Tokens& tokens) {
  tokens.lines_hold(3);
  const int width = tokens.read_size("width M", "M", {2, 100}, 1000);
  const int depth = tokens.read_size("depth N", "N", {2, 100}, 1000);
  const int most_height = std::min(1000, 100'000'000 / (width * depth));
  const int height = tokens.read_size("height H", "H", {1, 100}, most_height);
  Grid box = read_rows(tokens, {width, depth, height}, {kEmpty, kRipe}, "layer");
  if (!has_tomato(box))
    tokens.note_broken("the box has no tomato; the statement wants at least one");
  return box;
}

std::string text(const Grid& box) {
  const auto [width, depth, height] = box.sides;
  return with_rows(
      std::to_string(width) + ' ' + std::to_string(depth) + ' ' + std::to_string(height) + '\n',
      box);
}

bool has_tomato(const Grid& box) {
  return std::any_of(box.cells.begin(), box.cells.end(), [](int cell) { return cell != kEmpty; });
}

std::vector<int> ripe_cells(const Grid& box) {
  std::vector<int> ripe;
  for (int i = 0; i < box.size(); ++i) {
    if (box[i] == kRipe) ripe.push_back(i);
  }
  return ripe;
}

Flood ripen(const Grid& box) { return flood(box, ripe_cells(box), kUnripe); }

int solve(const Grid& box) {
  const Grid days = ripen(box).distance;
  int last_day = 0;
  for (int i = 0; i < box.size(); ++i) {
    if (box[i] == kUnripe && days[i] == Flood::kNever) return -1;
    last_day = std::max(last_day, days[i]);
  }
  return last_day;
}

}  // namespace tomato

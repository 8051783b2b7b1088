#include "problems/maze/model.h"

#include <algorithm>
#include <utility>

namespace maze {
namespace {

void lay(const Grid& plates, Level level, int z, Grid& cube) {
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      int x = column;
      int y = row;
      for (int turn = 0; turn < level.turns; ++turn) y = std::exchange(x, kSide - 1 - y);
      cube.at({x, y, z}) = plates.at({column, row, level.plate});
    }
  }
}

// Picks an unused plate and a turn for level z and for each level after it.
bool search(const Grid& plates, int z, Stack& stack, Grid& cube, const Visit& visit) {
  if (z == kSide) return cube[kExit] == kWall || visit(stack, cube);
  for (int plate = 0; plate < kSide; ++plate) {
    const auto is_this_plate = [plate](Level level) { return level.plate == plate; };
    if (std::any_of(stack.begin(), stack.begin() + z, is_this_plate)) continue;
    for (int turns = 0; turns < 4; ++turns) {
      stack[static_cast<std::size_t>(z)] = {plate, turns};
      lay(plates, {plate, turns}, z, cube);
      if (cube[kEntrance] == kOpen && !search(plates, z + 1, stack, cube, visit)) return false;
    }
  }
  return true;
}

}  // namespace

Grid read(Tokens& tokens) {
  Grid plates(kSides);
  for (int i = 0; i < plates.size(); ++i) {
    plates[i] = tokens.read(kWall, kOpen, [&] {
      return "plate " + std::to_string(plates.point(i)[2] + 1) + ", " +
             row_and_column(plates.point(i));
    });
  }
  return plates;
}

Grid build(const Grid& plates, const Stack& stack) {
  Grid cube(kSides);
  int z = 0;
  for (const Level level : stack) lay(plates, level, z++, cube);
  return cube;
}

void for_each_stack(const Grid& plates, const Visit& visit) {
  Stack stack{};
  Grid cube(kSides);
  search(plates, 0, stack, cube, visit);
}

Best solve(const Grid& plates) {
  Best best;
  for_each_stack(plates, [&](const Stack& stack, const Grid& cube) {
    const Grid to_exit = flood(cube, {kExit}, kOpen).distance;
    const int moves = to_exit[kEntrance];
    if (moves == Flood::kNever || (!best.route.empty() && moves >= best.moves())) return true;
    best = {stack, {kEntrance}};
    for (int left = moves - 1; left >= 0; --left) {
      int onward = 0;
      cube.for_each_neighbour(best.route.back(),
                              [&](int next) { onward = to_exit[next] == left ? next : onward; });
      best.route.push_back(onward);
    }
    return moves > 12;  // No route is shorter.
  });
  return best;
}

}  // namespace maze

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
void search(const Grid& plates, int z, Stack& stack, Grid& cube, Best& best) {
  if (z == kSide) {
    const std::vector<int> route = shortest_route(cube);
    if (!route.empty() && (best.route.empty() || route.size() < best.route.size())) {
      best = {stack, route};
    }
    return;
  }
  for (int plate = 0; plate < kSide && best.moves() != 12; ++plate) {
    const auto is_this_plate = [plate](Level level) { return level.plate == plate; };
    if (std::any_of(stack.begin(), stack.begin() + z, is_this_plate)) continue;
    for (int turns = 0; turns < 4; ++turns) {
      stack[static_cast<std::size_t>(z)] = {plate, turns};
      lay(plates, {plate, turns}, z, cube);
      if (cube[kEntrance] == kOpen) search(plates, z + 1, stack, cube, best);
    }
  }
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

std::vector<int> shortest_route(const Grid& cube) {
  if (cube[kEntrance] == kWall || cube[kExit] == kWall) return {};
  constexpr int kUnseen = -1;
  Grid toward_exit(kSides, kUnseen);
  toward_exit[kExit] = kExit;
  std::array<int, kExit + 1> queue{kExit};
  for (std::size_t head = 0, tail = 1; head < tail; ++head) {
    cube.for_each_neighbour(queue[head], [&](int next) {
      if (cube[next] == kWall || toward_exit[next] != kUnseen) return;
      toward_exit[next] = queue[head];
      queue[tail++] = next;
    });
  }
  if (toward_exit[kEntrance] == kUnseen) return {};
  std::vector<int> route{kEntrance};
  while (route.back() != kExit) route.push_back(toward_exit[route.back()]);
  return route;
}

Best solve(const Grid& plates) {
  Stack stack{};
  Grid cube(kSides);
  Best best;
  search(plates, 0, stack, cube, best);
  return best;
}

}  // namespace maze

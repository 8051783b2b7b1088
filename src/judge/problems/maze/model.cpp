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

using Faces = std::array<std::array<Face, kTurns>, kSide>;  // By plate and turn.

// Picks an unused plate and a turn for level z and for each level after it.
bool search(const Faces& faces, std::size_t z, Stack& stack, Cube& cube, const Visit& visit) {
  for (int plate = 0; plate < kSide; ++plate) {
    const auto is_this_plate = [plate](Level level) { return level.plate == plate; };
    if (std::any_of(stack.data(), stack.data() + z, is_this_plate)) continue;
    for (int turns = 0; turns < kTurns; ++turns) {
      stack[z] = {plate, turns};
      cube[z] = faces[static_cast<std::size_t>(plate)][static_cast<std::size_t>(turns)];
      if ((cube.front() & kEntranceBit) == 0) continue;
      const bool goes_on = z + 1 < kSide ? search(faces, z + 1, stack, cube, visit)
                                         : (cube.back() & kExitBit) == 0 || visit(stack, cube);
      if (!goes_on) return false;
    }
  }
  return true;
}

// A breadth-first search, a whole wave at a time. -1 if it does not reach the exit.
int moves_through(Cube unseen) {
  Cube wave = {kEntranceBit};
  for (int moves = 0; wave != Cube{}; ++moves) {
    if ((wave.back() & kExitBit) != 0) return moves;
    Face above = 0;
    for (std::size_t z = 0; z < kSide; ++z) {
      const Face here = wave[z];
      const Face below = z + 1 < kSide ? wave[z + 1] : 0;
      unseen[z] &= ~here;
      wave[z] = unseen[z] & (beside(here) | above | below);
      above = here;
    }
  }
  return -1;
}

}  // namespace

Grid read(Tokens& tokens) { return read_rows(tokens, kSides, {kWall, kOpen}, "plate"); }

Grid build(const Grid& plates, const Stack& stack) {
  Grid cube(kSides);
  int z = 0;
  for (const Level level : stack) lay(plates, level, z++, cube);
  return cube;
}

Face face_of(const Grid& plates, Level level) {
  Grid turned({kSide, kSide, 1});
  lay(plates, level, 0, turned);
  Face face = 0;
  for (int i = 0; i < turned.size(); ++i) {
    if (turned[i] == kOpen) face |= Face{1} << (i / kSide * kRowBits + i % kSide);
  }
  return face;
}

void for_each_stack(const Grid& plates, const Visit& visit) {
  Faces faces{};
  int plate = 0;
  for (auto& own : faces) {
    int turns = 0;
    for (Face& face : own) face = face_of(plates, {plate, turns++});
    ++plate;
  }
  Stack stack{};
  Cube cube{};
  search(faces, 0, stack, cube, visit);
}

Best solve(const Grid& plates) {
  Best best;
  int fewest = -1;
  for_each_stack(plates, [&](const Stack& stack, const Cube& cube) {
    const int moves = moves_through(cube);
    if (moves >= 0 && (fewest < 0 || moves < fewest)) {
      fewest = moves;
      best.stack = stack;
    }
    return fewest != 12;  // No route is shorter.
  });
  if (fewest < 0) return best;

  const Grid to_exit = flood(build(plates, best.stack), {kExit}, kOpen).distance;
  best.route = {kEntrance};
  for (int left = to_exit[kEntrance] - 1; left >= 0; --left) {
    int onward = 0;
    to_exit.for_each_neighbour(best.route.back(),
                               [&](int next) { onward = to_exit[next] == left ? next : onward; });
    best.route.push_back(onward);
  }
  return best;
}

}  // namespace maze

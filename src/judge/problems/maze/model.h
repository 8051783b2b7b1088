// The maze problem, plainly: its input and its reference solver. Five plates are one Grid, with a
// layer for each.
#pragma once

#include "problems/problem.h"

namespace maze {

constexpr int kWall = 0;
constexpr int kOpen = 1;
constexpr int kSide = 5;
constexpr int kTurns = 4;
constexpr Grid::Point kSides = {kSide, kSide, kSide};
constexpr int kEntrance = 0;
constexpr int kExit = kSide * kSide * kSide - 1;

Grid read(Tokens& tokens);

struct Level {
  int plate;  // From 0, in the order of the input.
  int turns;  // Quarter turns, clockwise.
};
using Stack = std::array<Level, kSide>;
Grid build(const Grid& plates, const Stack& stack);

// The open cells of one level, a bit each. A spare bit ends each row, so a shift does not wrap
// round.
using Face = std::uint32_t;
using Cube = std::array<Face, kSide>;
constexpr int kRowBits = kSide + 1;
constexpr Face kEntranceBit = 1;
constexpr Face kExitBit = Face{1} << (kSide - 1) * (kRowBits + 1);
Face face_of(const Grid& plates, Level level);
inline Face beside(Face cells) {
  return cells << 1 | cells >> 1 | cells << kRowBits | cells >> kRowBits;
}

// Visits each stack whose entrance and exit are open, for as long as the visits return true.
using Visit = std::function<bool(const Stack& stack, const Cube& cube)>;
void for_each_stack(const Grid& plates, const Visit& visit);

struct Best {
  Stack stack{};
  std::vector<int> route;  // Its cells, from the entrance to the exit. Empty if there is none.
  int moves() const { return static_cast<int>(route.size()) - 1; }  // -1 without a route.
};
Best solve(const Grid& plates);

// In cases.cpp: seeded generators.
Grid restacked(Random& random, const Grid& plates);
Grid varied_case(Random& random);
std::vector<Shape> designed_cases();

// In drawing.cpp.
void explain(Tokens& input, bool steps, const Show& show);

// In entry.cpp.
Problem problem();

}  // namespace maze

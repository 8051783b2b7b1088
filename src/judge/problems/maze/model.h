// The maze problem, plainly: its input and its reference solver. Five plates are one Grid, with a
// layer for each.
#pragma once

#include "problems/problem.h"

namespace maze {

constexpr int kWall = 0;
constexpr int kOpen = 1;
constexpr int kSide = 5;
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

// Visits each stack whose entrance and exit are open, for as long as the visits return true.
using Visit = std::function<bool(const Stack& stack, const Grid& cube)>;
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

// In drawing.cpp.
void explain(const Grid& plates, bool steps, const Show& show);

}  // namespace maze

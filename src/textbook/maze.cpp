// BOJ 16985, Maaaaaaaaaze: a depth-first search (DFS) over the stacks, with a BFS in each.
// The statement is in samples/maze/README.md.
//
// There are only 5! orders x 4^5 turns = 122,880 stacks, so we try them all. A DFS does that by
// making one choice, calling itself for the remaining choices, and undoing its choice afterwards.
// Here a choice is an unused plate, and one of its four turns, for the next level.
//
// In a finished stack, a breadth-first search (BFS) finds the shortest route. It keeps a queue of
// the cells that it has reached, takes the one at the front, and adds its new neighbours at the
// back. Cells leave in order of distance, so the first way to reach a cell is a shortest one.
//
// Why it is right: every stack is tried. One pair of corners is enough, since a route between any
// other pair runs from (0, 0, 0) to (4, 4, 4) in another stack: the one with all plates turned
// alike. No route has fewer than 4 + 4 + 4 moves, so the search may stop at 12.
//
// Cost: at most 122,880 searches of 125 cells each, and a few KB.
//
// Traps: a plate turns, but never flips, so swapping rows with columns is not a turn. The entrance
// can be a wall. And a route may go back to an earlier plate: all six directions are needed.

#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>

struct Cell {
  int x, y, z;  // Column, row and level.
};
constexpr Cell kSteps[] = {{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}};
constexpr int kFewestMoves = 12;
constexpr int kNoRoute = 1000;

int plates[5][4][5][5];  // Plate, turn, row, column. 1 is open and 0 is a wall.
int cube[5][5][5];       // The stack so far.
bool used[5];
int best = kNoRoute;

// A quarter turn clockwise: the top row becomes the right column.
void rotate(const int from[5][5], int to[5][5]) {
  for (int y = 0; y < 5; ++y) {
    for (int x = 0; x < 5; ++x) to[x][4 - y] = from[y][x];
  }
}

int shortest_route() {
  int distance[5][5][5];  // The moves from the entrance, or -1 for a cell that is not reached yet.
  std::memset(distance, -1, sizeof distance);
  distance[0][0][0] = 0;
  std::queue<Cell> queue;
  queue.push({0, 0, 0});
  while (!queue.empty()) {
    const Cell from = queue.front();
    queue.pop();
    if (from.x == 4 && from.y == 4 && from.z == 4) return distance[4][4][4];
    for (const Cell step : kSteps) {
      const Cell to = {from.x + step.x, from.y + step.y, from.z + step.z};
      if (to.x < 0 || to.y < 0 || to.z < 0 || to.x > 4 || to.y > 4 || to.z > 4) continue;
      if (cube[to.z][to.y][to.x] == 0 || distance[to.z][to.y][to.x] != -1) continue;
      distance[to.z][to.y][to.x] = distance[from.z][from.y][from.x] + 1;
      queue.push(to);
    }
  }
  return kNoRoute;
}

// Tries every way to fill this level and those below it.
void stack_from(int level) {
  if (level == 5) {
    if (cube[4][4][4] == 1) best = std::min(best, shortest_route());
    return;
  }
  for (int plate = 0; plate < 5 && best > kFewestMoves; ++plate) {
    if (used[plate]) continue;
    used[plate] = true;
    for (int turn = 0; turn < 4; ++turn) {
      std::memcpy(cube[level], plates[plate][turn], sizeof cube[level]);
      if (cube[0][0][0] == 1) stack_from(level + 1);
    }
    used[plate] = false;
  }
}

// In an exam, std::cin >> value is enough. This also refuses bad input; sgetc is the next byte.
bool read_int(int& value, int low, int high) {
  if (std::cin >> value && low <= value && value <= high && std::cin.rdbuf()->sgetc() <= ' ') {
    return true;
  }
  std::cerr << "bad input: expected an integer from " << low << " to " << high << '\n';
  return false;
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  for (auto& plate : plates) {
    for (int cell = 0; cell < 25; ++cell) {
      if (!read_int(plate[0][cell / 5][cell % 5], 0, 1)) return 1;
    }
    for (int turn = 1; turn < 4; ++turn) rotate(plate[turn - 1], plate[turn]);
  }
  stack_from(0);
  std::cout << (best == kNoRoute ? -1 : best) << '\n';
}

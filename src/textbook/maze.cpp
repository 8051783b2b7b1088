// The textbook solution: a breadth-first search in every stack whose corners are open, until 12.
#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>

namespace {

struct Cell {
  int x, y, z;
};
constexpr Cell kSteps[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
constexpr int kNoRoute = 1000;

int plates[5][4][5][5];  // Plate, turn, row, column.
int cube[5][5][5];
bool used[5];
int best = kNoRoute;

int shortest_route() {
  int distance[5][5][5] = {};  // Plus one.
  distance[0][0][0] = 1;
  std::queue<Cell> queue;
  for (queue.push({0, 0, 0}); !queue.empty(); queue.pop()) {
    const Cell from = queue.front();
    if (from.x + from.y + from.z == 12) return distance[4][4][4] - 1;
    for (const Cell step : kSteps) {
      const Cell to = {from.x + step.x, from.y + step.y, from.z + step.z};
      if (to.x < 0 || to.y < 0 || to.z < 0 || to.x > 4 || to.y > 4 || to.z > 4) continue;
      if (cube[to.z][to.y][to.x] == 0 || distance[to.z][to.y][to.x] != 0) continue;
      distance[to.z][to.y][to.x] = distance[from.z][from.y][from.x] + 1;
      queue.push(to);
    }
  }
  return kNoRoute;
}

void stack_from(int level) {
  if (level == 5) {
    if (cube[4][4][4] == 1) best = std::min(best, shortest_route());
    return;
  }
  for (int plate = 0; plate < 5 && best > 12; ++plate) {
    if (used[plate]) continue;
    used[plate] = true;
    for (const auto& face : plates[plate]) {
      std::memcpy(cube[level], face, sizeof face);
      if (cube[0][0][0] == 1) stack_from(level + 1);
    }
    used[plate] = false;
  }
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  for (auto& plate : plates) {
    for (int y = 0; y < 5; ++y) {
      for (int x = 0; x < 5; ++x) {
        std::cin >> plate[0][y][x];
        plate[1][x][4 - y] = plate[2][4 - y][4 - x] = plate[3][4 - x][y] = plate[0][y][x];
      }
    }
  }
  stack_from(0);
  std::cout << (best == kNoRoute ? -1 : best) << '\n';
}

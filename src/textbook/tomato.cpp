// The textbook solution: an array and a queue.
#include <iostream>
#include <queue>
#include <vector>

struct Cell {
  int x, y, z;
};
constexpr Cell kSteps[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int width = 0;
  int depth = 0;
  int height = 0;
  std::cin >> width >> depth >> height;
  const int cells = width * depth * height;
  std::vector<int> box(static_cast<std::size_t>(cells));  // A ripe tomato holds its day plus one.
  const auto at = [&](Cell c) -> int& {
    return *(box.begin() + ((c.z * depth + c.y) * width + c.x));
  };
  std::queue<Cell> queue;
  int unripe = 0;
  for (int z = 0; z < height; ++z) {
    for (int y = 0; y < depth; ++y) {
      for (int x = 0; x < width; ++x) {
        int& cell = at({x, y, z});
        std::cin >> cell;
        if (cell == 1) queue.push({x, y, z});
        if (cell == 0) ++unripe;
      }
    }
  }
  int days = 0;
  for (; !queue.empty(); queue.pop()) {
    const Cell from = queue.front();
    days = at(from) - 1;
    for (const Cell step : kSteps) {
      const Cell to = {from.x + step.x, from.y + step.y, from.z + step.z};
      if (to.x < 0 || to.y < 0 || to.z < 0 || to.x >= width || to.y >= depth || to.z >= height ||
          at(to) != 0) {
        continue;
      }
      at(to) = days + 2;
      --unripe;
      queue.push(to);
    }
  }
  std::cout << (unripe > 0 ? -1 : days) << '\n';
}

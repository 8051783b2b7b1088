// A right solution with a box of three dimensions and no border. The tests put mistakes into it.
#include <algorithm>
#include <cstdio>
#include <queue>

struct Cell {
  int z, y, x;
};
const Cell kSteps[] = {{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}};
int box[100][100][100];
int m, n, h;

int next() {
  int number = 0;
  std::scanf("%d", &number);
  return number;
}

bool inside(int z, int y, int x) { return z >= 0 && y >= 0 && x >= 0 && z < h && y < n && x < m; }

int main() {
  m = next();
  n = next();
  h = next();
  std::queue<Cell> queue;
  int unripe = 0;
  for (int i = 0; i < m * n * h; ++i) {
    const Cell at = {i / m / n, i / m % n, i % m};
    const int cell = box[at.z][at.y][at.x] = next();
    if (cell == 0) ++unripe;
    if (cell == 1) queue.push(at);
  }
  int days = 0;
  while (!queue.empty()) {
    const Cell from = queue.front();
    queue.pop();
    days = box[from.z][from.y][from.x] - 1;
    for (const Cell step : kSteps) {
      const int z = from.z + step.z, y = from.y + step.y, x = from.x + step.x;
      if (!inside(z, y, x) || box[z][y][x] != 0) continue;
      box[z][y][x] = days + 2;
      --unripe;
      queue.push({z, y, x});
    }
  }
  std::printf("%d\n", unripe > 0 ? -1 : days);
}

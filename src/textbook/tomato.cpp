// BOJ 7569, Tomato: a multi-source breadth-first search (BFS).
// The statement is in samples/tomato/README.md.
//
// A BFS spreads outward one step at a time. It keeps a queue, a waiting line, of the cells that it
// has reached but not yet looked around. It takes the cell at the front, and adds that cell's new
// neighbours at the back. "Multi-source" only means that the queue starts with every ripe tomato:
//
//      the box        the day each ripens      the queue, as column numbers
//      1 0 0 0 1      0 1 2 1 0                [1 5]  [5 2]  [2 4]  [4 3]  [3]
//
// Why it is right: the queue holds tomatoes of one day, and behind them those of the next. So they
// leave it in order of day, and the first neighbour to reach a tomato is its earliest one. The last
// to leave gives the answer. A tomato that is still unripe then has no way to a ripe one.
//
// Cost: a cell enters the queue once at most, so time and memory are O(MNH).
//
// Traps: mark a tomato when it enters the queue, not when it leaves, or up to six neighbours will
// each add it. And do not search from one ripe tomato after another: they all spread at once.

#include <iostream>
#include <queue>

struct Cell {
  int x, y, z;  // Column, row and layer.
};
constexpr Cell kSteps[] = {{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}};

int columns, rows, layers;  // M, N and H.
int box[100][100][100];     // -1 empty, 0 unripe. A ripe tomato holds its day plus one.

bool is_inside(Cell c) {
  return 0 <= c.x && c.x < columns && 0 <= c.y && c.y < rows && 0 <= c.z && c.z < layers;
}

int days_to_ripen() {
  std::queue<Cell> queue;
  int unripe = 0;
  for (int z = 0; z < layers; ++z) {
    for (int y = 0; y < rows; ++y) {
      for (int x = 0; x < columns; ++x) {
        if (box[z][y][x] == 1) queue.push({x, y, z});
        if (box[z][y][x] == 0) ++unripe;
      }
    }
  }
  int day = 0;
  while (!queue.empty()) {
    const Cell from = queue.front();
    queue.pop();
    day = box[from.z][from.y][from.x] - 1;
    for (const Cell step : kSteps) {
      const Cell to = {from.x + step.x, from.y + step.y, from.z + step.z};
      if (!is_inside(to) || box[to.z][to.y][to.x] != 0) continue;
      box[to.z][to.y][to.x] = box[from.z][from.y][from.x] + 1;
      --unripe;
      queue.push(to);
    }
  }
  return unripe > 0 ? -1 : day;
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
  if (!read_int(columns, 2, 100) || !read_int(rows, 2, 100) || !read_int(layers, 1, 100)) return 1;
  for (int z = 0; z < layers; ++z) {
    for (int y = 0; y < rows; ++y) {
      for (int x = 0; x < columns; ++x) {
        if (!read_int(box[z][y][x], -1, 1)) return 1;
      }
    }
  }
  std::cout << days_to_ripen() << '\n';
}

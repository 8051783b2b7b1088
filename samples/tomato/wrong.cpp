// A WRONG solution of BOJ 7569, for trying the tool: judge check 7569 samples/tomato/wrong.cpp
// It passes the official examples. Can you find the mistake from the report?
#include <iostream>
#include <queue>
#include <utility>

int main() {
  int columns = 0;
  int rows = 0;
  int layers = 0;
  std::cin >> columns >> rows >> layers;
  const int all_rows = rows * layers;
  static int box[100 * 100][100];  // The layers, one below another.
  std::queue<std::pair<int, int>> queue;
  int unripe = 0;
  for (int y = 0; y < all_rows; ++y) {
    for (int x = 0; x < columns; ++x) {
      std::cin >> box[y][x];
      if (box[y][x] == 1) queue.emplace(y, x);
      if (box[y][x] == 0) ++unripe;
    }
  }
  const int dy[] = {0, 0, -1, 1, -rows, rows};
  const int dx[] = {-1, 1, 0, 0, 0, 0};
  int day = 0;
  for (; !queue.empty(); queue.pop()) {
    const std::pair<int, int> from = queue.front();
    day = box[from.first][from.second] - 1;
    for (int d = 0; d < 6; ++d) {
      const int y = from.first + dy[d];
      const int x = from.second + dx[d];
      if (y < 0 || y >= all_rows || x < 0 || x >= columns || box[y][x] != 0) continue;
      box[y][x] = day + 2;
      --unripe;
      queue.emplace(y, x);
    }
  }
  std::cout << (unripe > 0 ? -1 : day) << '\n';
}

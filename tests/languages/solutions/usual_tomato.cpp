// A right solution that counts the days one by one, as many do. The tests put mistakes into it.
#include <cstdio>
#include <queue>

int main() {
  static int box[102 * 102 * 102];  // 0 empty, 1 unripe, 2 ripe; with a border.
  const int steps[] = {1, -1, 102, -102, 102 * 102, -102 * 102};
  int width = 0;
  int depth = 0;
  int height = 0;
  if (std::scanf("%d %d %d", &width, &depth, &height) != 3) return 1;
  std::queue<int> queue;
  int unripe = 0;
  for (int i = 0, cell = 0; i < width * depth * height && std::scanf("%d", &cell) == 1; ++i) {
    const int at = ((i / width / depth + 1) * 102 + i / width % depth + 1) * 102 + i % width + 1;
    box[at] = cell + 1;
    if (cell == 0) ++unripe;
    if (cell == 1) queue.push(at);
  }
  int days = 0;
  for (; unripe > 0 && !queue.empty(); ++days) {
    const std::size_t today = queue.size();
    for (std::size_t i = 0; i < today; ++i) {
      const int from = queue.front();
      queue.pop();
      for (const int step : steps) {
        if (box[from + step] != 1) continue;
        box[from + step] = 2;
        --unripe;
        queue.push(from + step);
      }
    }
  }
  std::printf("%d\n", unripe > 0 ? -1 : days);
}

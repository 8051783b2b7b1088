// The solution that most people write first: a border of 0, and a recursive search from every room,
// with memoization. Its answers are right. The tests put mistakes into it.
#include <cstdio>
#include <cstring>

int rooms[1002][1002];
int counts[1002][1002];  // 0 until a search has been there.

int dfs(int y, int x) {
  const int steps[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  if (counts[y][x] != 0) return counts[y][x];
  int count = 1;
  for (const auto& step : steps) {
    if (rooms[y + step[0]][x + step[1]] == rooms[y][x] + 1) count += dfs(y + step[0], x + step[1]);
  }
  return counts[y][x] = count;
}

void solve(int test_case, int side) {
  int best_start = 0;
  int best_count = 0;
  for (int y = 1; y <= side; ++y) {
    for (int x = 1; x <= side; ++x) {
      const int count = dfs(y, x);
      if (count > best_count || (count == best_count && rooms[y][x] < best_start)) {
        best_start = rooms[y][x];
        best_count = count;
      }
    }
  }
  std::printf("#%d %d %d\n", test_case, best_start, best_count);
}

int main() {
  int cases = 0;
  int side = 0;
  if (std::scanf("%d", &cases) != 1) return 1;
  for (int test_case = 1; test_case <= cases && std::scanf("%d", &side) == 1; ++test_case) {
    std::memset(rooms, 0, sizeof rooms);
    std::memset(counts, 0, sizeof counts);
    for (int i = 0; i < side * side; ++i) {
      if (std::scanf("%d", &rooms[i / side + 1][i % side + 1]) != 1) return 1;
    }
    solve(test_case, side);
  }
}

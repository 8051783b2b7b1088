// A recursive search with memoization, which passes a vector along. Its answers are right.
// At -O2 its stack frames are larger than under the sanitizers.
#include <iostream>
#include <vector>

using namespace std;

int dy[] = {-1, 1, 0, 0};
int dx[] = {0, 0, -1, 1};
int n;
int counts[1001][1001];

int dfs(int y, int x, vector<vector<int>>& rooms) {
  if (counts[y][x] != 0) return counts[y][x];
  counts[y][x] = 1;
  for (int d = 0; d < 4; ++d) {
    int b = y + dy[d], a = x + dx[d];
    if (b < 0 || a < 0 || b >= n || a >= n) continue;
    if (rooms[b][a] == rooms[y][x] + 1) counts[y][x] = dfs(b, a, rooms) + 1;
  }
  return counts[y][x];
}

int main() {
  ios::sync_with_stdio(false);
  int cases;
  cin >> cases;
  for (int test_case = 1; test_case <= cases; ++test_case) {
    cin >> n;
    vector<vector<int>> rooms(n, vector<int>(n));
    for (int i = 0; i < n * n; ++i) {
      cin >> rooms[i / n][i % n];
      counts[i / n][i % n] = 0;
    }
    int start = 0, best = 0;
    for (int i = 0; i < n * n; ++i) {
      const int count = dfs(i / n, i % n, rooms), room = rooms[i / n][i % n];
      if (count < best || (count == best && room > start)) continue;
      start = room;
      best = count;
    }
    cout << '#' << test_case << ' ' << start << ' ' << best << '\n';
  }
}

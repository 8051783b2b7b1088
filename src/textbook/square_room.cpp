// SWEA 1861, Square Room: a depth-first search (DFS) along the increasing path.
// The statement is in samples/square_room/README.md.
//
// A DFS follows one way as far as it goes, and only then comes back to try another. Here there is
// never another: room numbers all differ, so at most one neighbour is one higher. The search is a
// plain walk, and a loop can do it.
//
//      9 3 4
//      6 1 5      The walks are 1, then 2, then 3 -> 4 -> 5, then 6 -> 7 -> 8, then 9.
//      7 8 2
//
// We walk only from the rooms that have no neighbour one lower. Why that is right: if 3 is next to
// 4, the walk from 3 is the walk from 4 and one room more, so 4 cannot be the answer.
//
// Cost: each room is on just one of those walks, so time and memory are O(N^2).
//
// Nearly everyone first writes the DFS with recursion, and calls it from every room:
//
//      int dfs(int x, int y) {  // The rooms that a walk from here visits.
//        for (const Cell step : kSteps) {
//          const int to_x = x + step.x, to_y = y + step.y;
//          if (rooms[to_y][to_x] == rooms[y][x] + 1) return 1 + dfs(to_x, to_y);
//        }
//        return 1;
//      }
//
// Its answers are right, but let one path wind through all K = 1,000,000 rooms. The searches from
// 1, 2, 3, ... take K, K - 1, K - 2, ... steps, 500 billion in all. And the first is a million
// calls deep, at 32 bytes or more each, where SWEA gives 1 MB of stack. Memoization, which keeps
// each room's result, fixes the time but not the depth. A call has nothing left to do but add 1,
// so the loop in walk() counts the rooms instead, and needs no stack.

#include <iostream>

struct Cell {
  int x, y;  // Column and row, from 1.
};
constexpr Cell kSteps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int side;
// Global, since 4 MB would not fit on the stack. A border round the grid saves every bounds check.
// The border is -1, not 0: room 1 looks for a neighbour one lower, would find a 0 there, and would
// never be a start. It is written for each case, since a larger case leaves its numbers behind.
int rooms[1002][1002];
// This is not a "visited" array: the search needs none. It only checks the input for repeats.
bool taken[1000 * 1000 + 1];

// Steps to the neighbour with this number, if there is one.
bool step_to(Cell& at, int number) {
  for (const Cell step : kSteps) {
    const Cell to = {at.x + step.x, at.y + step.y};
    if (rooms[to.y][to.x] != number) continue;
    at = to;
    return true;
  }
  return false;
}

// The rooms that a walk from here visits.
int walk(Cell at) {
  int count = 1;
  while (step_to(at, rooms[at.y][at.x] + 1)) ++count;
  return count;
}

void solve(int test_case) {
  int best_start = 0;
  int best_count = 0;
  for (int y = 1; y <= side; ++y) {
    for (int x = 1; x <= side; ++x) {
      const int start = rooms[y][x];
      Cell at = {x, y};
      if (step_to(at, start - 1)) continue;
      const int count = walk(at);
      if (count > best_count || (count == best_count && start < best_start)) {
        best_start = start;
        best_count = count;
      }
    }
  }
  std::cout << '#' << test_case << ' ' << best_start << ' ' << best_count << '\n';
}

// In an exam, std::cin >> value is enough. This also refuses bad input; sgetc is the next byte.
bool read_int(int& value, int low, int high) {
  if (std::cin >> value && low <= value && value <= high && std::cin.rdbuf()->sgetc() <= ' ') {
    return true;
  }
  std::cerr << "bad input: expected an integer from " << low << " to " << high << '\n';
  return false;
}

bool read_rooms() {
  if (!read_int(side, 1, 1000)) return false;
  for (int i = 1; i <= side; ++i) {
    rooms[0][i] = rooms[side + 1][i] = rooms[i][0] = rooms[i][side + 1] = -1;
  }
  for (int number = 1; number <= side * side; ++number) taken[number] = false;
  for (int y = 1; y <= side; ++y) {
    for (int x = 1; x <= side; ++x) {
      if (!read_int(rooms[y][x], 1, side * side)) return false;
      if (taken[rooms[y][x]]) {
        std::cerr << "bad input: room " << rooms[y][x] << " is repeated\n";
        return false;
      }
      taken[rooms[y][x]] = true;
    }
  }
  return true;
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int cases = 0;
  if (!read_int(cases, 1, 1000000000)) return 1;
  for (int test_case = 1; test_case <= cases; ++test_case) {
    if (!read_rooms()) return 1;
    solve(test_case);
  }
}

// The textbook solution in linear time: mark the rooms with a door, then find the longest run.
#include <iostream>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int cases = 0;
  std::cin >> cases;
  for (int test_case = 1; test_case <= cases; ++test_case) {
    std::size_t side = 0;
    std::cin >> side;
    const std::size_t stride = side + 2;  // The grid has a border of zeros.
    std::vector<unsigned> grid(stride * stride);
    for (std::size_t y = 1; y <= side; ++y) {
      for (std::size_t x = 1; x <= side; ++x) std::cin >> grid[y * stride + x];
    }
    std::vector<char> door(side * side + 1);
    for (std::size_t y = 1; y <= side; ++y) {
      for (std::size_t i = y * stride + 1; i <= y * stride + side; ++i) {
        const unsigned next = grid[i] + 1;
        if (grid[i - 1] == next || grid[i + 1] == next || grid[i - stride] == next ||
            grid[i + stride] == next) {
          door[grid[i]] = 1;
        }
      }
    }
    std::size_t start = 0;
    int best = 0;
    int count = 0;
    for (std::size_t room = side * side; room >= 1; --room) {
      count = door[room] != 0 ? count + 1 : 1;
      if (count >= best) {
        best = count;
        start = room;
      }
    }
    std::cout << '#' << test_case << ' ' << start << ' ' << best << '\n';
  }
}

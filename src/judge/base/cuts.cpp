#include "base/cuts.h"

#include <algorithm>

std::vector<Cut> cuts(int size, int least, bool fine) {
  std::vector<Cut> result;
  for (int count = std::min(size / 2, size - least); count > 0; count /= 2) {
    result.push_back({size - count, count});
    result.push_back({0, count});
    if (!fine) return result;
  }
  for (int i = 1; size > least && size <= 30 && i + 1 < size; ++i) result.push_back({i, 1});
  return result;
}

void add_fills(const Grid& grid, int plain, std::string (*text)(const Grid&),
               Candidates& candidates) {
  if (grid.size() > kMostReadableCells / 10) return;
  std::vector<int> others;
  for (int i = 0; i < grid.size(); ++i) {
    if (grid[i] != plain) others.push_back(i);
  }
  for (std::size_t count = others.size(); count > 0; count /= 2) {
    for (std::size_t first = 0; first + count <= others.size(); first += count) {
      candidates.emplace_back([=] {
        Grid filled = grid;
        for (std::size_t i = first; i < first + count; ++i) filled[others[i]] = plain;
        return text(filled);
      });
    }
  }
}

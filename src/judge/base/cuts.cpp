#include "base/cuts.h"

#include <algorithm>

std::vector<Cut> cuts(int size, int least) {
  std::vector<Cut> result;
  for (int count = std::min(size / 2, size - least); count > 0; count /= 2) {
    result.push_back({size - count, count});
    result.push_back({0, count});
  }
  for (int i = 1; size > least && size <= 30 && i + 1 < size; ++i) result.push_back({i, 1});
  return result;
}

void add_fills(const Grid& grid, int plain, std::string (*text)(const Grid&),
               Candidates& candidates) {
  constexpr int kMostCells = 200;  // Nobody reads a larger case cell by cell.
  if (grid.size() > kMostCells) return;
  for (int count = grid.size(); count > 0; count /= 2) {
    for (int first = 0; first + count <= grid.size(); first += count) {
      Grid filled = grid;
      std::fill_n(filled.cells.begin() + first, count, plain);
      if (filled.cells != grid.cells) candidates.emplace_back([=] { return text(filled); });
    }
  }
}

#include "check/shrink.h"

#include <algorithm>
#include <memory>
#include <numeric>

#include "problems/maze/model.h"
#include "problems/tomato/model.h"

namespace {

struct Cut {
  int first;
  int count;
};

// Cuts from either end that leave at least `least` of `size`: a half, a quarter, and so on to one.
// A short row of things can also lose any single one.
std::vector<Cut> cuts(int size, int least) {
  std::vector<Cut> result;
  for (int count = std::min(size / 2, size - least); count > 0; count /= 2) {
    result.push_back({size - count, count});
    result.push_back({0, count});
  }
  for (int i = 1; size > least && size <= 30 && i + 1 < size; ++i) result.push_back({i, 1});
  return result;
}

// Fills a stretch of cells with `plain`: the whole grid, its halves, and so on to single cells.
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

// Closes the gaps in the room numbers. Their order stays, and so do the doors that are left.
Grid renumbered(Grid rooms) {
  const auto highest =
      static_cast<std::size_t>(*std::max_element(rooms.cells.begin(), rooms.cells.end()));
  std::vector<int> rank(highest + 1);
  for (const int number : rooms.cells) rank[static_cast<std::size_t>(number)] = 1;
  std::partial_sum(rank.begin(), rank.end(), rank.begin());
  for (int& number : rooms.cells) number = rank[static_cast<std::size_t>(number)];
  return rooms;
}

}  // namespace

Candidates tomato::simpler(const Grid& box) {
  const auto shared = std::make_shared<const Grid>(box);
  Candidates candidates;
  for (const std::size_t axis : {2U, 1U, 0U}) {
    for (const Cut cut : cuts(box.sides[axis], axis == 2 ? 1 : 2)) {
      candidates.emplace_back(
          [=] { return text(without_slices(*shared, axis, cut.first, cut.count)); });
    }
  }
  add_fills(box, kUnripe, text, candidates);
  return candidates;
}

Candidates maze::simpler(const Grid& plates) {
  Candidates candidates;
  add_fills(plates, kWall, rows_text, candidates);
  return candidates;
}

Candidates square_room::simpler(const Cases& cases) {
  const auto shared = std::make_shared<const Cases>(cases);
  Candidates candidates;
  for (const Cut cut : cuts(static_cast<int>(cases.size()), 1)) {
    candidates.emplace_back([=] {
      Cases fewer = *shared;
      fewer.erase(fewer.begin() + cut.first, fewer.begin() + cut.first + cut.count);
      return text(fewer);
    });
  }
  for (std::size_t i = 0; i < cases.size(); ++i) {
    for (const Cut cut : cuts(cases[i].sides[0], 1)) {
      candidates.emplace_back([=] {
        Cases smaller = *shared;
        const Grid narrower = without_slices(smaller[i], 0, cut.first, cut.count);
        smaller[i] = renumbered(without_slices(narrower, 1, cut.first, cut.count));
        return text(smaller);
      });
    }
  }
  return candidates;
}

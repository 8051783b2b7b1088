// The limits of square_room, how its inputs shrink, and its entry in the list of problems.
#include <algorithm>
#include <memory>
#include <numeric>

#include "problems/square_room/model.h"

namespace square_room {
namespace {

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

// SWEA's rows end in a blank, which trips some solutions. So an input that has such blanks keeps
// them.
std::string row_end_of(Tokens& input) {
  input.at_end();  // This reads the end of the last row.
  return input.has_trailing_blanks() ? " \n" : "\n";
}

Candidates simpler(const Cases& cases, const std::string& row_end) {
  const auto shared = std::make_shared<const Cases>(cases);
  Candidates candidates;
  for (const Cut cut : cuts(static_cast<int>(cases.size()), 1, true)) {
    candidates.emplace_back([=] {
      Cases fewer = *shared;
      fewer.erase(fewer.begin() + cut.first, fewer.begin() + cut.first + cut.count);
      return text(fewer, row_end);
    });
  }
  int largest_side = 0;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    largest_side = std::max(largest_side, cases[i].sides[0]);
    for (const Cut cut : cuts(cases[i].sides[0], 1, cases[i].size() <= kMostReadableCells)) {
      candidates.emplace_back([=] {
        Cases smaller = *shared;
        const Grid narrower = without_slices(smaller[i], 0, cut.first, cut.count);
        smaller[i] = renumbered(without_slices(narrower, 1, cut.first, cut.count));
        return text(smaller, row_end);
      });
    }
  }
  // A cut breaks a long path, and a smaller snake keeps one.
  const int snake_side = largest_side * 3 / 4;
  if (snake_side >= 10) candidates.emplace_back([=] { return text({snake(snake_side)}, row_end); });
  return candidates;
}

// How a case goes beyond SWEA's downloadable ones, or "".
std::string excess_of(const Grid& rooms) {
  const int side = rooms.sides[0];
  const int count = solve(rooms).count;
  if (side > kRealSide) {
    return "N is " + std::to_string(side) + ", and those cases stop at " +
           std::to_string(kRealSide);
  }
  if (count > kRealPath) {
    return "a path has " + std::to_string(count) + " rooms, and those cases stop at " +
           std::to_string(kRealPath);
  }
  return count == 1 ? "no move is possible, and those cases all have one" : "";
}

Excess first_excess(Tokens input) {
  for (const Grid& rooms : read(input)) {
    const std::string how = excess_of(rooms);
    if (!how.empty()) return {how, text({rooms}, row_end_of(input))};
  }
  return {};
}

}  // namespace

Problem problem() {
  Problem problem;
  problem.name = "square_room";
  problem.title = u8"\uC815\uC0AC\uAC01\uD615 \uBC29";  // "Square room" in Korean.
  problem.site = Site::kSwea;
  problem.number = "1861";
  problem.seconds = 1;
  problem.mebibytes = 256;
  problem.solve = [](Tokens& input) { return output(read(input)); };
  problem.tidy = [](Tokens& input) {
    const Cases cases = read(input);
    return text(cases, row_end_of(input));
  };
  problem.simpler = [](Tokens input) {
    const Cases cases = read(input);
    return simpler(cases, row_end_of(input));
  };
  problem.explain = explain;
  problem.small_case = [](Random& random, int side) { return text(varied_case(random, side)); };
  problem.small_cases = 300;
  problem.tiny_cases = 100;
  problem.designed_cases = designed_cases();
  problem.check_shapes = check_shapes();
  problem.real_data = {like_the_download(), first_excess};
  problem.slow_mistakes = {"a walk from every room, which goes along a long path again and again",
                           "a table of visited rooms that is cleared for every start",
                           "a step that copies or searches a whole list, such as path + [room]"};
  problem.bench_shapes = bench_shapes();
  return problem;
}

}  // namespace square_room

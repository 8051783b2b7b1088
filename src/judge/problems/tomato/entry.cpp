// The limits of tomato, how its inputs shrink, and its entry in the list of problems.
#include <memory>

#include "problems/tomato/model.h"

namespace tomato {
namespace {

Candidates simpler(const Grid& box) {
  const auto shared = std::make_shared<const Grid>(box);
  Candidates candidates;
  for (const std::size_t axis : {2U, 1U, 0U}) {
    for (const Cut cut :
         cuts(box.sides[axis], axis == 2 ? 1 : 2, box.size() <= kMostReadableCells)) {
      candidates.emplace_back(
          [=] { return text(without_slices(*shared, axis, cut.first, cut.count)); });
    }
  }
  add_fills(box, kUnripe, text, candidates);
  return candidates;
}

}  // namespace

Problem problem() {
  Problem problem;
  problem.name = "tomato";
  problem.title = u8"\uD1A0\uB9C8\uD1A0";  // "Tomato" in Korean.
  problem.site = Site::kBoj;
  problem.number = "7569";
  problem.seconds = 1;
  problem.mebibytes = 256;
  problem.solve = [](Tokens& input) { return std::to_string(solve(read(input))) + '\n'; };
  problem.tidy = [](Tokens& input) { return text(read(input)); };
  problem.simpler = [](Tokens input) { return simpler(read(input)); };
  problem.explain = explain;
  problem.small_case = [](Random& random, int side) { return text(varied_case(random, side)); };
  problem.small_cases = 300;
  problem.tiny_cases = 100;
  problem.check_shapes = check_shapes();
  problem.slow_mistakes = {
      "a step that copies or searches a whole list, such as pop(0), shift() or deepcopy",
      "a scan of the whole box each day",
      "a depth-first search that visits cells again",
      "cells that are marked only when they leave the queue",
      "with many ripe tomatoes, a separate search from each",
  };
  problem.bench_shapes = bench_shapes();
  return problem;
}

}  // namespace tomato

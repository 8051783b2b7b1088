// The limits of maze, how its inputs shrink, and its entry in the list of problems.
#include <numeric>

#include "problems/maze/model.h"

namespace maze {
namespace {

// With a wall in every cell that the best route does not use.
Grid only_the_route(const Grid& plates) {
  const Best best = solve(plates);
  Grid numbers(kSides);
  std::iota(numbers.cells.begin(), numbers.cells.end(), 0);
  const Grid came_from = build(numbers, best.stack);
  Grid result(kSides, kWall);
  for (const int cell : best.route) result[came_from[cell]] = kOpen;
  return result;
}

Candidates simpler(const Grid& plates) {
  Candidates candidates = {[plates] { return rows_text(only_the_route(plates)); }};
  add_fills(plates, kWall, rows_text, candidates);
  return candidates;
}

}  // namespace

Problem problem() {
  Problem problem;
  problem.name = "maze";
  problem.title = "Maaaaaaaaaze";
  problem.site = Site::kBoj;
  problem.number = "16985";
  problem.seconds = 2;
  problem.mebibytes = 512;
  problem.solve = [](Tokens& input) { return std::to_string(solve(read(input)).moves()) + '\n'; };
  problem.tidy = [](Tokens& input) { return rows_text(read(input)); };
  problem.simpler = [](Tokens input) { return simpler(read(input)); };
  problem.explain = explain;
  // Every maze is full-size, so there are no tiny cases and no large shapes.
  problem.small_case = [](Random& random, int) { return rows_text(varied_case(random)); };
  problem.small_cases = 100;
  problem.designed_cases = designed_cases();
  // A report suggests an endless loop by itself only on a tiny input. No maze is tiny, so this list
  // must name that mistake.
  problem.slow_mistakes = {
      "a loop that does not end",
      "a search of every route, in place of a breadth-first search",
      "cells that are marked only when they leave the queue",
      "a step that copies or searches a whole list, such as a list of visited cells",
      "a search that goes on after it has found 12, the least possible",
  };
  problem.bench_samples = {"boj_", "long_", "slow_"};
  return problem;
}

}  // namespace maze

// The shapes that have no purpose in a report still catch what they were made for. These tests are
// about our own inputs and wrong solutions, and they are slow, so ctest leaves them out.
#include "languages/fixture.h"
#include "problems/problem.h"

namespace {

struct Catch {
  std::string problem;
  std::string mistake;  // In the problem's wrong.cpp.
  std::vector<std::string> shapes;
};

const Catch kCatches[] = {
    {"tomato", "whole_search_each", {"10% ripe", "0.1% ripe, scattered"}},
    {"tomato", "list_as_queue", {"all ripe", "50% ripe", "checkerboard"}},
    {"tomato", "rescan_daily", {"snake", "tree of corridors"}},
    {"tomato", "all_ripe", {"all ripe"}},
    {"tomato",
     "depth_first",
     {"one ripe in a corner", "one ripe in the centre", "20% empty, all reachable"}},
    {"tomato", "no_last_check", {"none ripe", "60% empty, a few ripe", "a third of each"}},
    {"square_room",
     "every_start",
     {"N = 200, snake", "N = 200, snake up the columns", "N = 1000, snake",
      "N = 1000, snake up the columns"}},
    {"square_room", "no_move", {"N = 200, no move", "N = 1000, no move"}},
    {"square_room", "left_over", {"27 cases, N up to 200"}},
};

using Shapes = Languages;

TEST_F(Shapes, CatchTheirMistakes) {
  for (const auto& [problem, mistake, shapes] : kCatches) {
    for (const std::string& shape : shapes) {
      sh(("judge gen " + problem).append(" '" + shape + "' > input"));
      ASSERT_TRUE(gave(0, {}));
      // A slow mistake needs several times this limit, and a right solution a small part of it.
      sh(("ulimit -t 1; wrong " + problem).append(' ' + mistake + " < input"));
      const std::string expected = find_problem(problem).answer(read_file(scratch_ / "input"));
      EXPECT_NE(last_.out, expected) << mistake << " on " << shape;
    }
  }
}

// So when a wrong solution fails, its one mistake is the cause.
TEST_F(Shapes, AcceptTheWrongSolutionsWithoutAMistake) {
  for (const Problem& problem : problems()) {
    sh("P=" + problem.name + "; judge check $P --time 30 --cases 30 -- wrong $P none");
    EXPECT_TRUE(gave(0, {"small cases: 30 passed\n", "\naccepted\n"}));
  }
}

}  // namespace

#include "problems/maze/model.h"

#include <algorithm>
#include <set>

#include "common/expect.h"

namespace maze {
namespace {

TEST(Maze, MatchesTheReferenceAcrossTheRangeOfAnswers) {
  Random random(1);
  std::set<int> seen;
  for (int i = 0; i < 150; ++i) {
    const Grid plates = varied_case(random);
    const int moves = solve(plates).moves();
    ASSERT_TRUE(answers(rows_text(plates), moves));
    seen.insert(moves);
  }
  for (const int moves : {-1, 12, 14, 16, 18, 20, 22, 24, 52}) {
    EXPECT_EQ(seen.count(moves), 1U) << moves;
  }
}

TEST(Maze, PlatesWhoseTurnsLookAlike) {
  Random random(2);
  for (int i = 0; i < 60; ++i) {
    Grid plates(kSides);
    for (int z = 0; z < kSide; ++z) {
      const int quarters = random.one_of({1, 2, 4});  // The turn that maps the plate to itself.
      for (int open = 0; open < 2 * quarters + 1; ++open) {
        int x = random.between(0, 4);
        int y = random.between(0, 4);
        for (int turn = 0; turn < 4; ++turn, y = std::exchange(x, 4 - y)) {
          if (turn % quarters == 0) plates.at({x, y, z}) = kOpen;
        }
      }
    }
    ASSERT_TRUE(answers(rows_text(plates), solve(plates).moves()));
  }
}

TEST(Maze, ReorderingAndTurningPlatesChangesNothing) {
  Random random(3);
  for (int i = 0; i < 30; ++i) {
    const Grid plates = varied_case(random);
    const std::string answer = as_submitted(rows_text(plates)).out;
    for (int j = 0; j < 20; ++j) {
      ASSERT_TRUE(answers(rows_text(restacked(random, plates)), answer));
    }
  }
}

}  // namespace
}  // namespace maze

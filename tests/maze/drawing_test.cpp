// Each drawing is read back, and must prove its answer.
#include <cctype>
#include <set>
#include <utility>

#include "common/drawn.h"
#include "common/embedded.h"
#include "problems/maze/model.h"

namespace maze {
namespace {

// The cube that the titles describe, which must have the walls that are drawn.
Grid drawn_cube(const Grid& plates, Drawn drawn) {
  Stack stack{};
  std::set<int> used;
  for (std::size_t z = 0; z < stack.size(); ++z) {
    const std::string& title = drawn.titles.at(z);  // "plate 1 @90"
    stack[z] = {title.at(6) - '1', std::stoi(title.substr(9)) / 90};
    used.insert(stack[z].plate);
  }
  EXPECT_EQ(used.size(), 5U);
  Grid cube = build(plates, stack);
  for (int i = 0; i < cube.size(); ++i) {
    EXPECT_EQ(drawn.cells[cube.point(i)] == "#" || drawn.classes[cube.point(i)] == "wall",
              cube[i] == kWall);
  }
  return cube;
}

void expect_route(const Drawn& drawn, int moves) {
  std::map<int, Grid::Point> route;
  for (const auto& [point, word] : drawn.cells) {
    EXPECT_TRUE(std::isdigit(word[0]) == 0 || route.emplace(std::stoi(word), point).second);
  }
  ASSERT_EQ(static_cast<int>(route.size()), moves + 1);
  EXPECT_EQ(route.at(0), (Grid::Point{0, 0, 0}));
  EXPECT_EQ(route.at(moves), (Grid::Point{4, 4, 4}));
  for (int step = 0; step < moves; ++step) EXPECT_TRUE(touch(route.at(step), route.at(step + 1)));
}

TEST(Drawing, TheRouteIsConnectedOpenAndAsLongAsTheAnswer) {
  Random random(2);
  for (int round = 0; round < 20; ++round) {
    const Grid plates = varied_case(random);
    const std::string input = rows_text(plates);
    SCOPED_TRACE(input);
    const int answer = std::stoi(as_submitted(input).out);
    for (const Drawn& drawn :
         {drawn_as_text(input, false, 40 + 4 * round).at(0), drawn_as_svg(input).at(0)}) {
      EXPECT_EQ(drawn.caption.rfind("Answer " + std::to_string(answer) + ':', 0), 0U);
      drawn_cube(plates, drawn);
      if (answer >= 0) expect_route(drawn, answer);
    }
  }
}

TEST(Drawing, EachWaveIsTheOpenCellsNextToTheLast) {
  Random random(3);
  Grid plates = varied_case(random);
  while (solve(plates).moves() != 16) plates = varied_case(random);
  const std::vector<Drawn> drawn = drawn_as_text(rows_text(plates), true);
  ASSERT_EQ(drawn.size(), 19U);
  Grid unseen = drawn_cube(plates, drawn[0]);
  unseen[kEntrance] = kWall;
  std::vector<Grid::Point> queue = {{0, 0, 0}};
  for (std::size_t wave = 0; wave <= 16; ++wave) {
    ASSERT_EQ(drawn[wave + 1].queue(), queue);
    EXPECT_EQ(drawn[wave + 1].cells.at({4, 4, 4}), wave == 16 ? "*" : ".");
    for (const Grid::Point from : std::exchange(queue, {})) {
      EXPECT_EQ(drawn[wave + 1].cells.at(from), "*");
      unseen.for_each_neighbour(unseen.index(from), [&](int next) {
        if (std::exchange(unseen[next], kWall) == kOpen) queue.push_back(unseen.point(next));
      });
    }
  }
}

TEST(Drawing, NoRouteHasItsReason) {
  Grid plates(kSides);
  EXPECT_TRUE(drawn_as_text(rows_text(plates), true).at(0).says("No plate has an open corner"));
  plates.at({4, 0, 2}) = kOpen;
  EXPECT_TRUE(drawn_as_text(rows_text(plates), true).at(0).says("Only plate 3 has"));

  // The corner of plate 3, a cell beside it, and one of plate 1 that a turn brings under that.
  plates.at({4, 1, 2}) = plates.at({0, 3, 0}) = plates.at({0, 0, 4}) = kOpen;
  const Drawn drawn = drawn_as_text(rows_text(plates), false).at(0);
  EXPECT_TRUE(drawn.says("to level 2, row 1, column 2, which lies 10 cells from the exit"));
  drawn_cube(plates, drawn);
  EXPECT_EQ(drawn.cells.at({1, 0, 1}), "2");
  EXPECT_EQ(drawn.cells.at({4, 4, 4}), ".");
}

TEST(Drawing, ATurnIsClockwise) {
  Grid plates(kSides);
  plates.at({1, 0, 0}) = kOpen;  // On the north edge, so it moves to the east edge.
  EXPECT_EQ(build(plates, {{{0, 1}, {1, 0}, {2, 0}, {3, 0}, {4, 0}}}).at({4, 1, 0}), kOpen);
}

}  // namespace
}  // namespace maze

// Each drawing is read back, and must prove its answer.
#include "common/drawn.h"
#include "problems/maze/model.h"

namespace {

// The cube that the titles of a drawing describe.
Grid drawn_stack(const Grid& plates, std::istream& words) {
  maze::Stack stack{};
  int used = 0;
  for (maze::Level& level : stack) {
    EXPECT_EQ(next_word(words), "plate");
    level.plate = std::stoi(next_word(words)) - 1;
    level.turns = std::stoi(next_word(words).substr(1)) / 90;
    used |= 1 << level.plate;
  }
  EXPECT_EQ(used, 0b11111);
  return maze::build(plates, stack);
}

// The cell of each step.
std::map<int, int> drawn_route(const Grid& cube, std::istream& words) {
  std::map<int, int> route;
  for (int i = 0; i < cube.size(); ++i) {
    const int cell = cube.index({i % 5, i / 25, i / 5 % 5});
    const std::string word = next_word(words);
    EXPECT_EQ(word == "#", cube[cell] == maze::kWall);
    if (word == "#" || word == ".") continue;
    EXPECT_TRUE(route.emplace(std::stoi(word), cell).second);
  }
  return route;
}

TEST(Explain, TheMazeRouteIsConnectedOpenAndAsLongAsTheAnswer) {
  Random random(2);
  for (int round = 0; round < 30; ++round) {
    const Grid plates = maze::varied_case(random);
    const int answer = std::stoi(as_submitted(rows_text(plates)).out);
    const std::string text = maze::explain(plates, false);
    SCOPED_TRACE(text);
    EXPECT_EQ(text.rfind("Answer " + std::to_string(answer) + ':', 0), 0U);
    std::istringstream words = words_after(text, 2);
    const Grid cube = drawn_stack(plates, words);
    const std::map<int, int> route = drawn_route(cube, words);
    ASSERT_EQ(static_cast<int>(route.size()), answer + 1);
    if (answer < 0) continue;
    EXPECT_EQ(route.at(0), maze::kEntrance);
    EXPECT_EQ(route.at(answer), maze::kExit);
    for (int step = 0; step < answer; ++step) {
      EXPECT_TRUE(touch(cube, route.at(step), route.at(step + 1)));
    }
  }
}

TEST(Explain, ATurnIsClockwise) {
  Grid plates(maze::kSides);
  plates.at({1, 0, 0}) = maze::kOpen;  // On the north edge, so it moves to the east edge.
  EXPECT_EQ(maze::build(plates, {{{0, 1}, {1, 0}, {2, 0}, {3, 0}, {4, 0}}}).at({4, 1, 0}),
            maze::kOpen);
}

}  // namespace

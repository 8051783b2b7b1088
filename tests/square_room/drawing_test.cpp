// Each drawing is read back, and must prove its answer.
#include "common/drawn.h"
#include "problems/square_room/model.h"

namespace square_room {
namespace {

// The rooms that the arrows lead through, up to the one with the star.
std::vector<Grid::Point> follow(const Grid& rooms, const Drawn& drawn, int start) {
  std::vector<Grid::Point> path = {rooms.point(rooms.find(start))};
  for (int room = start;; ++room) {
    const std::string& word = drawn.cells.at(path.back());
    EXPECT_EQ(std::stoi(word), room);
    const std::size_t way = std::string("<>^v").find(word.back());
    if (way == std::string::npos || std::stoi(word) != room) return path;
    path.push_back(path.back());
    path.back()[way / 2] += way % 2 == 0 ? -1 : 1;
  }
}

TEST(Drawing, TheArrowsAndTheLineAreTheWinningPath) {
  Random random(3);
  for (int round = 0; round < 100; ++round) {
    const Grid rooms = varied_rooms(random, 1 + round % 20);
    SCOPED_TRACE(text({rooms}));
    const auto [start, count] = solve(rooms);
    const Drawn plain = drawn_as_text(text({rooms}), false).at(0);
    const Drawn picture = drawn_as_svg(text({rooms})).at(0);
    for (int i = 0; i < rooms.size(); ++i) {
      ASSERT_EQ(std::stoi(plain.cells.at(rooms.point(i))), rooms[i]);
      ASSERT_EQ(std::stoi(picture.cells.at(rooms.point(i))), rooms[i]);
    }
    const std::vector<Grid::Point> path = follow(rooms, plain, start);
    EXPECT_EQ(static_cast<int>(path.size()), count);
    EXPECT_EQ(plain.cells.at(path.back()).back(), '*');
    EXPECT_EQ(picture.line, path);
  }
}

TEST(Drawing, TheStepsWalkAndTheOtherStartsLose) {
  Grid rooms({3, 3, 1});
  rooms.cells = {9, 3, 4, 6, 1, 5, 7, 8, 2};
  const std::vector<Drawn> drawn = drawn_as_text(text({rooms}), true);
  ASSERT_EQ(drawn.size(), 5U);
  for (std::size_t step = 1; step <= 3; ++step)
    EXPECT_EQ(follow(rooms, drawn[step], 3).size(), step);
  EXPECT_TRUE(drawn[2].says("Next door: 3, 5. On to 5."));
  EXPECT_TRUE(drawn[3].says("There is no 6"));
  EXPECT_TRUE(drawn[4].says("Start 6 visits 3 rooms too, but 3 is lower. Start 1 visits 1 room"));
  EXPECT_TRUE(drawn[4].says("4 rooms have a neighbour one lower"));
}

TEST(Drawing, AWindowShowsTheStartAndThenFollowsTheWalk) {
  const Grid rooms = snake(300);
  const std::vector<Drawn> drawn = drawn_as_text(text({rooms}), true);
  EXPECT_EQ(drawn.at(0).cells.at({0, 0, 0}), "1>");
  EXPECT_TRUE(drawn.at(3).says("Steps 2 to 89998 are left out"));
  EXPECT_EQ(drawn.at(4).cells.at({0, 299, 0}), "90000*");
  for (const auto& [point, word] : drawn[4].cells) EXPECT_EQ(std::stoi(word), rooms.at(point));
}

TEST(Drawing, AShortPathInALargeGridIsSeenFromClose) {
  Grid rooms({100, 100, 1});
  for (int i = 0; i < rooms.size(); ++i) rooms[i] = i * 7 % rooms.size() + 1;
  std::swap(rooms[rooms.find(rooms.at({50, 60, 0}) + 1)], rooms.at({51, 60, 0}));
  const Drawn picture = drawn_as_svg(text({rooms})).at(0);
  EXPECT_EQ(picture.line, (std::vector<Grid::Point>{{50, 60, 0}, {51, 60, 0}}));
  EXPECT_EQ(picture.cells.size(), 225U);
  for (const auto& [point, word] : picture.cells) EXPECT_EQ(std::stoi(word), rooms.at(point));
}

TEST(Drawing, APictureNamesTheCasesThatDoNotFit) {
  const std::string input = text(Cases(100, snake(32)));
  EXPECT_LT(svg_of(input).size(), 2'000'000U);
  const std::vector<Drawn> drawn = drawn_as_svg(input);
  EXPECT_TRUE(drawn.back().says("the last " + std::to_string(101 - drawn.size()) + " cases"));
}

}  // namespace
}  // namespace square_room

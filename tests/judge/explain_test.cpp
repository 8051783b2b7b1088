// judge explain: each drawing is read back, and must prove its answer.
#include "explain.h"

#include <map>
#include <sstream>

#include "base/cases.h"
#include "common/embedded.h"
#include "common/shell.h"
#include "problems/maze/model.h"
#include "problems/tomato/model.h"

namespace {

// The words of a drawing, after its lines of prose.
std::istringstream words_after(const std::string& text, int lines) {
  std::istringstream words(text);
  for (std::string line; lines > 0; --lines) std::getline(words, line);
  return words;
}

std::string next_word(std::istream& words) {
  std::string word;
  words >> word;
  return word;
}

bool touch(const Grid& grid, int a, int b) {
  bool found = false;
  grid.for_each_neighbour(a, [&](int next) { found = found || next == b; });
  return found;
}

constexpr int kNoDay = 1'000'000;

Grid drawn_days(const Grid& box, const std::string& text) {
  std::istringstream words = words_after(text, 3);
  Grid days(box.sides);
  for (int i = 0; i < box.size(); ++i) {
    std::string word = next_word(words);
    if (word == "layer") {
      EXPECT_EQ(next_word(words), std::to_string(box.point(i)[2] + 1));
      word = next_word(words);
    }
    EXPECT_EQ(word == ".", box[i] == tomato::kEmpty);
    days[i] = word == "." || word == "x" ? kNoDay : std::stoi(word);
  }
  return days;
}

TEST(Explain, EachTomatoRipensADayAfterItsFirstNeighbour) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Grid box = tomato::varied_box(random, {1 + round % 7, 1 + round % 5, 1 + round % 3});
    const std::string text = tomato::explain(box, false);
    SCOPED_TRACE(text);
    EXPECT_EQ(text.rfind("Answer " + std::to_string(tomato::solve(box)) + ':', 0), 0U);
    const Grid days = drawn_days(box, text);
    for (int i = 0; i < box.size(); ++i) {
      int day = kNoDay;
      box.for_each_neighbour(i, [&](int next) { day = std::min(day, days[next] + 1); });
      ASSERT_EQ(days[i], box[i] == tomato::kRipe ? 0 : box[i] == tomato::kEmpty ? kNoDay : day);
    }
  }
}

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
    const int answer = std::stoi(as_submitted("maze", rows_text(plates)).out);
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

TEST(Explain, TheMarkedRoomsAreTheWinningPath) {
  Random random(3);
  for (int round = 0; round < 200; ++round) {
    const Grid rooms = square_room::varied_rooms(random, 1 + round % 12);
    const auto [start, count] = square_room::solve_from_every_room(rooms);
    const std::string text = square_room::explain({rooms}, false);
    SCOPED_TRACE(text);
    std::istringstream words = words_after(text, 1);
    std::map<int, int> path;
    for (int i = 0; i < rooms.size(); ++i) {
      const std::string word = next_word(words);
      const std::string number = std::to_string(rooms[i]);
      if (word == '[' + number + ']') path[rooms[i]] = i;
      ASSERT_TRUE(path.count(rooms[i]) == 1 || word == number);
    }
    ASSERT_EQ(static_cast<int>(path.size()), count);
    ASSERT_EQ(path.begin()->first, start);
    for (int room = start; room < start + count - 1; ++room) {
      EXPECT_TRUE(touch(rooms, path.at(room), path.at(room + 1)));
    }
  }
}

TEST(Explain, ColourAddsNothingButEscapes) {
  const Grid box = tomato::snake({4, 3, 2});
  std::string text = tomato::explain(box, true);
  ASSERT_NE(text.find('\x1B'), std::string::npos);
  for (std::size_t at = 0; (at = text.find('\x1B')) != std::string::npos;) {
    text.erase(at, text.find('m', at) + 1 - at);
  }
  EXPECT_EQ(text, tomato::explain(box, false));
}

TEST(Explain, ALargeInputGetsASummary) {
  const std::string box = tomato::explain(tomato::snake({100, 100, 1}), false);
  EXPECT_EQ(box.rfind("Answer 5048: the tomato at layer 1, row 99, column 1 ", 0), 0U) << box;
  const std::string rooms = square_room::explain({square_room::snake(100)}, false);
  EXPECT_EQ(rooms.rfind("#1 1 10000: from room 1 (row 1, column 1) to room 10000", 0), 0U) << rooms;
  EXPECT_LT(box.size() + rooms.size(), 500U);
}

using ExplainCommand = Shell;

TEST_F(ExplainCommand, ReadsStandardInputAndNamesAFault) {
  sh("echo 1 2 1 2 3 4 | judge explain square_room");
  EXPECT_TRUE(gave(0, {" [1] [2]\n  3   4\n"}));
  sh("echo 2 2 1 0 1 7 0 | judge explain tomato");
  EXPECT_TRUE(gave(1, {"layer 1, row 2, column 1: expected", "found \"7\""}));
  sh("judge explain maze");
  EXPECT_TRUE(gave(1, {"plate 1, row 1, column 1", "the end of the input"}));
}

}  // namespace

// Each drawing is read back, and must prove its answer.
#include <utility>

#include "common/drawn.h"
#include "problems/tomato/model.h"

namespace tomato {
namespace {

constexpr int kNoDay = 1'000'000;

// The days as drawn, which must each be one more than the earliest neighbour's.
Grid proven_days(const Grid& box, Drawn drawn) {
  Grid days(box.sides);
  for (int i = 0; i < box.size(); ++i) {
    const std::string word =
        drawn.classes[box.point(i)] == "empty" ? "." : drawn.cells[box.point(i)];
    EXPECT_EQ(word == ".", box[i] == kEmpty);
    days[i] = word == "." || word == "x" ? kNoDay : std::stoi(word);
  }
  for (int i = 0; i < box.size(); ++i) {
    int day = kNoDay;
    box.for_each_neighbour(i, [&](int next) { day = std::min(day, days[next] + 1); });
    EXPECT_EQ(days[i], box[i] == kRipe ? 0 : box[i] == kEmpty ? kNoDay : day);
  }
  return days;
}

TEST(Drawing, EachTomatoRipensADayAfterItsFirstNeighbour) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Grid box =
        varied_box(random, {round < 10 ? 50 : 1 + round % 7, 1 + round % 5, 1 + round % 3});
    SCOPED_TRACE(text(box));
    for (const Drawn& drawn : {drawn_as_text(text(box), false, round < 10 ? 100 : 40).at(0),
                               drawn_as_svg(text(box)).at(0)}) {
      EXPECT_EQ(drawn.caption.rfind("Answer " + std::to_string(solve(box)) + ':', 0), 0U);
      proven_days(box, drawn);
    }
  }
}

TEST(Drawing, TheStepsAreTheTextbookSearch) {
  Random random(2);
  for (int round = 0; round < 100; ++round) {
    Grid box = varied_box(random, {2 + round % 3, 2, 1 + round % 3});
    SCOPED_TRACE(text(box));
    const std::vector<Drawn> drawn = drawn_as_text(text(box), true);
    const Grid days = proven_days(box, drawn.at(0));
    std::vector<Grid::Point> queue;
    for (int i = 0; i < box.size(); ++i) {
      if (box[i] == kRipe) queue.push_back(box.point(i));
    }
    for (std::size_t step = 1; step + 1 < drawn.size(); ++step) {
      ASSERT_EQ(drawn[step].queue(), queue);
      const int day = static_cast<int>(step) - 1;
      for (const auto& [point, word] : drawn[step].cells) {
        const int own = days.at(point);
        EXPECT_EQ(word, own == day                ? "*"
                        : own < day               ? std::to_string(own)
                        : box.at(point) == kEmpty ? "."
                                                  : "o");
      }
      for (const Grid::Point from : std::exchange(queue, {})) {
        box.for_each_neighbour(box.index(from), [&](int next) {
          if (box[next] == kUnripe) box[next] = kRipe, queue.push_back(box.point(next));
        });
      }
    }
    EXPECT_TRUE(queue.empty());
  }
}

TEST(Drawing, ALongSearchSaysWhatItLeftOut) {
  const std::vector<Drawn> drawn = drawn_as_text(text(snake({9, 9, 1})), true);
  ASSERT_EQ(drawn.size(), 15U);
  EXPECT_TRUE(drawn[8].says("Day 7:"));
  EXPECT_TRUE(drawn[9].says("Days 8 to 44 are left out"));
  EXPECT_TRUE(drawn[13].says("Day 48:"));
}

TEST(Drawing, AWindowShowsThePlaceThatDecides) {
  Grid box({100, 100, 100});
  box.at({99, 0, 0}) = kRipe;
  const Drawn open = drawn_as_text(text(box), false).at(0);
  EXPECT_TRUE(open.says("layer 100, row 100, column 1 ripens on day 297"));
  EXPECT_EQ(open.cells.count({0, 99, 99}), 1U);
  for (const auto& [p, word] : open.cells) EXPECT_EQ(std::stoi(word), 99 - p[0] + p[1] + p[2]);

  const Drawn heat = drawn_as_svg(text(box)).at(0);
  EXPECT_EQ(heat.classes.at({0, 99, 99}), "goal");
  EXPECT_EQ(heat.classes.at({1, 99, 99}), "heat14");
  EXPECT_EQ(heat.classes.at({99, 0, 99}), "heat4");

  box.for_each_neighbour(box.index({40, 50, 60}), [&](int next) { box[next] = kEmpty; });
  EXPECT_EQ(drawn_as_text(text(box), false).at(0).cells.at({40, 50, 60}), "x");
  EXPECT_EQ(drawn_as_svg(text(box)).at(0).classes.at({40, 50, 60}), "stuck");
}

}  // namespace
}  // namespace tomato

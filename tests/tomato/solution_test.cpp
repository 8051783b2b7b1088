#include "problems/tomato/model.h"

#include "common/expect.h"
#include "common/spacing.h"

namespace tomato {
namespace {

testing::AssertionResult matches_reference(const Grid& box) {
  return answers(text(box), solve(box));
}

// Counts in base 3. Returns false after the last box.
bool next_box(Grid& box) {
  for (int& cell : box.cells) {
    if (++cell <= kRipe) return true;
    cell = kEmpty;
  }
  return false;
}

TEST(Tomato, EveryBoxOfUpToNineCells) {
  for (int width = 1; width <= 9; ++width) {
    for (int depth = 1; width * depth <= 9; ++depth) {
      for (int height = 1; width * depth * height <= 9; ++height) {
        Grid box({width, depth, height}, kEmpty);
        do {
          ASSERT_TRUE(matches_reference(box));
        } while (next_box(box));
      }
    }
  }
}

TEST(Tomato, EverySizeUpToThreeBlocksASide) {
  Random random(1);
  const Grid sizes({13, 13, 13});
  for (int i = 0; i < sizes.size(); ++i) {
    const auto [x, y, z] = sizes.point(i);
    ASSERT_TRUE(matches_reference(varied_box(random, {x + 1, y + 1, z + 1})));
  }
}

TEST(Tomato, EveryWidthAcrossWindowEdges) {
  Random random(2);
  for (int width = 1; width <= 260; ++width) {
    for (const int depth : {1, 4, 7}) {
      const Grid box = varied_box(random, {width, depth, 2});
      ASSERT_TRUE(matches_reference(box));
      ASSERT_TRUE(answers(untidy(random, text(box), 40), solve(box)));
    }
  }
}

TEST(Tomato, SwappingAxesChangesNothing) {
  Random random(3);
  for (int i = 0; i < 300; ++i) {
    const Grid box = varied_case(random, 14);
    const std::string answer = as_submitted(text(box)).out;
    ASSERT_TRUE(answers(text(with_axes_swapped(box, 0, 1)), answer));
    ASSERT_TRUE(answers(text(with_axes_swapped(box, 0, 2)), answer));
    ASSERT_TRUE(answers(text(with_axes_swapped(box, 1, 2)), answer));
  }
}

TEST(Tomato, TreesOfCorridors) {
  Random random(4);
  for (int side = 2; side <= 40; ++side)
    ASSERT_TRUE(matches_reference(tree(random, {side, 21, 9})));
}

TEST(Tomato, AFullSizeSnake) {
  // 2,500 rows of 100, one cell between each two, and the start takes no day.
  EXPECT_TRUE(answers(text(snake({100, 100, 100})), 2500 * 100 + 2499 - 1));
}

TEST(Tomato, SidesOfAThousand) {
  for (const Grid::Point sides : {Grid::Point{1000, 1000, 1}, {1, 1000, 30}, {3, 1, 1000}}) {
    Grid box(sides);
    box[0] = kRipe;
    EXPECT_TRUE(answers(text(box), sides[0] + sides[1] + sides[2] - 3));
  }
}

TEST(Tomato, InputLimits) {
  EXPECT_TRUE(complains("0 2 2", 1, "", {"width M", "1 to 1000", "\"0\""}));
  EXPECT_TRUE(complains("2 1001 2", 1, "", {"depth N", "\"1001\""}));
  EXPECT_TRUE(complains("2 2 1001", 1, "", {"height H", "\"1001\""}));
  EXPECT_TRUE(complains("1000 1000 101", 1, "", {"height H", "100000000 cells"}));
  EXPECT_TRUE(complains("1000 1000 100", 1, "", {"layer 1, row 1, column 1", "the end"}));
}

}  // namespace
}  // namespace tomato

#include "problems/square_room/model.h"

#include <algorithm>
#include <numeric>

#include "common/expect.h"
#include "common/spacing.h"

namespace square_room {
namespace {

int depth(const Grid& rooms, int from) {
  int deepest = 0;
  rooms.for_each_neighbour(from, [&](int next) {
    if (rooms[next] == rooms[from] + 1) deepest = std::max(deepest, depth(rooms, next));
  });
  return deepest + 1;
}

// The plainest method, which is quadratic on long paths.
Walk solve_from_every_room(const Grid& rooms) {
  Walk best{0, 0};
  for (int i = 0; i < rooms.size(); ++i) {
    const int count = depth(rooms, i);
    if (count > best.count || (count == best.count && rooms[i] < best.start)) {
      best = {rooms[i], count};
    }
  }
  return best;
}

testing::AssertionResult matches_reference(const Cases& cases) {
  return answers(text(cases), output(cases, solve_from_every_room));
}

TEST(SquareRoom, EveryGridUpToThreeByThree) {
  for (int side = 1; side <= 3; ++side) {
    Grid rooms({side, side, 1});
    std::iota(rooms.cells.begin(), rooms.cells.end(), 1);
    do {
      ASSERT_TRUE(matches_reference({rooms}));
    } while (std::next_permutation(rooms.cells.begin(), rooms.cells.end()));
  }
}

TEST(SquareRoom, VariedCasesAcrossWordEdges) {
  Random random(1);
  for (int i = 0; i < 600; ++i) {
    const Cases cases = varied_case(random, 20);
    ASSERT_TRUE(matches_reference(cases));
    ASSERT_TRUE(answers(untidy(random, text(cases), 10), output(cases)));
  }
}

TEST(SquareRoom, EachLengthOfNumber) {
  Random random(2);
  for (const int side : {4, 5, 14, 15, 44, 45, 100, 141, 142, 447, 448}) {
    const Cases cases = {varied_rooms(random, side), varied_rooms(random, side)};
    ASSERT_TRUE(answers(text(cases), output(cases)));
  }
}

TEST(SquareRoom, EveryLengthOfToken) {
  for (std::size_t zeros = 0; zeros < 24; ++zeros) {
    const std::string pad(zeros, '0');
    ASSERT_TRUE(answers(respaced("1\n3\n9 3 4\n6 1 5\n7 8 2", ' ' + pad, '\n' + pad), "#1 3 3\n"));
  }
}

// The inputs of the common tests are too short for a whole window.
TEST(SquareRoom, EachFaultAtEachPlaceOfALargerGrid) {
  const std::string valid = text({snake(12), snake(3)});
  int room = 0;
  for (std::size_t at = valid.find("\n1 ") + 1; room < 144; ++room) {
    const std::size_t end = valid.find_first_of(" \n", at);
    const std::string number = valid.substr(at, end - at);
    const auto with = [&](const std::string& token) {
      return valid.substr(0, at) + token + valid.substr(end);
    };
    const std::string place = "case 1, " + place_of({room % 12, room / 12, 0}) + ':';
    for (const std::string& bad : {std::string("0"), std::string("0145"), number + 'x',
                                   "100000000" + number, '-' + number}) {
      ASSERT_TRUE(complains(with(bad), 1, "", {place, '"' + bad + '"'}));
    }
    ASSERT_TRUE(answers(with("0000000" + number), "#1 1 144\n#2 1 9\n"));
    if (room > 0) {
      ASSERT_TRUE(complains(with("1"), 1, "", {place, "\"1\" repeated"}));
    }
    at = end + 1;
  }
}

TEST(SquareRoom, TransposingChangesNothing) {
  Random random(3);
  for (int side = 1; side <= 100; ++side) {
    const Grid rooms = varied_rooms(random, side);
    const std::string answer = as_submitted(text({rooms})).out;
    ASSERT_TRUE(answers(text({with_axes_swapped(rooms, 0, 1)}), answer));
  }
}

int steps_from_every_room(const Grid& rooms) {
  const Grid cell_of = cells_by_number(rooms);
  int steps = 1;
  for (int i = 1, run = 1; i < rooms.size(); ++i, steps += run) {
    run = has_door(rooms, cell_of[i - 1]) ? run + 1 : 1;
  }
  return steps;
}

TEST(SquareRoom, TheLookalikeIsAsMildAsTheDownload) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random(seed);
    Tokens input(like_the_download().make(random));
    const Cases cases = read(input);
    ASSERT_EQ(cases.size(), 27U);
    int large = 0;
    int steps = 0;
    for (const Grid& rooms : cases) {
      const int side = rooms.sides[0];
      const int count = solve(rooms).count;
      steps += steps_from_every_room(rooms);
      large += side == 200 ? 1 : 0;
      EXPECT_TRUE(side == 200 ? count == 2200 : side <= 67 && 2 <= count && count <= 45) << side;
    }
    EXPECT_EQ(large, 1);
    EXPECT_NEAR(steps, 9.5e6, 1e6);  // Of a search from every room, as in the download.
  }
}

TEST(SquareRoom, AFullSizeSnake) { EXPECT_TRUE(answers(text({snake(1000)}), "#1 1 1000000\n")); }

TEST(SquareRoom, TheLargestSideWithEightDigitNumbers) {
  const std::string input = text({snake(5000)});  // The grid's memory is free again after this.
  EXPECT_TRUE((as_submitted(input) == Outcome{0, "#1 1 25000000\n", ""}));
}

TEST(SquareRoom, InputLimits) {
  EXPECT_TRUE(complains("0", 1, "", {"case count T", "\"0\""}));
  EXPECT_TRUE(complains("2 1 1 0", 1, "#1 1 1\n", {"case 2, side N", "\"0\""}));
  EXPECT_TRUE(complains("1 5001", 1, "", {"1 to 5000", "\"5001\""}));
  EXPECT_TRUE(complains("1 2 1 0 3 4 ", 1, "", {"row 1, column 2", "1 to 4", "\"0\""}));
  EXPECT_TRUE(complains("1 2 1 2 3 5 ", 1, "", {"row 2, column 2", "\"5\""}));
  EXPECT_TRUE(
      complains("2 1 1 2 1 2 2 4", 1, "#1 1 1\n", {"case 2, row 2, column 1", "\"2\" repeated"}));
}

}  // namespace
}  // namespace square_room

// What needs a real process.
#include "common/shell.h"

namespace {

using Extremes = Shell;

TEST_F(Extremes, AFailedAllocation) {
  if (!works_under_ulimit(7000, "echo 1 1 1 | square_room"))
    GTEST_SKIP() << "ulimit -v does not hold here, or this build cannot start under it";
  sh("ulimit -v 7000; echo 1 5000 | square_room");
  EXPECT_TRUE(gave(1, {}));
  EXPECT_EQ(last_.err, "square_room: out of memory\n");
}

TEST_F(Extremes, TheLargestHeaderAndNothingMore) {
  sh("echo 1000000000 5000 | square_room", 64 << 10);
  EXPECT_TRUE(gave(1, {"case 1, row 1, column 1"}));
}

TEST_F(Extremes, AMillionCases) {
  sh("{ echo 1000000; yes 1 | head -n 2000000; } | square_room | tail -n 1");
  EXPECT_TRUE(gave(0, {"#1000000 1 1\n"}));
}

}  // namespace

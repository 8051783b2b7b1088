// What needs a real process.
#include "common/shell.h"

namespace {

using DesignedCases = Shell;

TEST_F(DesignedCases, CatchEachTurnThatIsLeftOutWhereItCanShow) {
  sh(R"(for level in 0 1 2 3 4; do for turn in 0 1 2 3; do
          judge check maze --time 30 --cases 0 --samples . --shrink-time 0 --save $level$turn \
            -- wrong maze level_${level}_lacks_turn_$turn > report; printf $?
        done; done)");
  EXPECT_EQ(last_.out, "11111111000011111111");
}

}  // namespace

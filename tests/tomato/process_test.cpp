// What needs a real process.
#include "common/shell.h"

namespace {

using Extremes = Shell;

TEST_F(Extremes, AFailedAllocation) {
  if (!works_under_ulimit(20000, "echo 2 2 1 1 1 1 1 | tomato"))
    GTEST_SKIP() << "ulimit -v does not hold here, or this build cannot start under it";
  sh("ulimit -v 20000; echo 1000 1000 100 | tomato");
  EXPECT_TRUE(gave(1, {}));
  EXPECT_EQ(last_.err, "tomato: out of memory\n");
}

TEST_F(Extremes, TheLargestHeaderAndNothingMore) {
  sh("echo 1000 1000 100 | tomato", 64 << 10);
  EXPECT_TRUE(gave(1, {"layer 1, row 1, column 1"}));
}

TEST_F(Extremes, TheLargestBox) {
  sh("{ echo 1000 1000 100 1; yes 0 | head -c 199999998; } | tomato", 256 << 10);
  EXPECT_TRUE(gave(0, {"2097\n"}));
}

TEST_F(Extremes, ABoxWithNoTomatoGivesZeroInBothSolutions) {
  // A solution with a mistake may never end, so its time, output and memory have limits.
  sh(R"(ulimit -t 10; for program in tomato textbook_tomato; do
          echo 2 2 1 -1 -1 -1 -1 | $program | head -c 100
        done)",
     64 << 10);
  EXPECT_EQ(last_.out, "0\n0\n")
      << "src/tomato.cpp and src/textbook/tomato.cpp must print 0 for a box with no tomato.";
}

using Samples = Shell;

TEST_F(Samples, TheOfficialExamplesMissTheTallGrid) {
  sh(R"(for name in boj_1 boj_2 boj_3 layers_apart; do
          S=$PROJECT/samples/tomato/$name
          cat "$S.in" | wrong tomato tall_grid | cmp -s - "$S.out"; printf $?
        done)");
  EXPECT_EQ(last_.out, "0001");
}

TEST_F(Samples, OursCatchEachMissingStepButTheOfficialExamplesMissTheStepUp) {
  sh(R"(for name in boj_1 boj_2 boj_3 six_steps; do
          S=$PROJECT/samples/tomato/$name
          echo $(cat "$S.out"): $(for step in 0 1 2 3 4 5; do
            cat "$S.in" | wrong tomato lacks_step_$step
          done)
        done)");
  // Each line has the right answer, and then the answer without each step.
  EXPECT_EQ(last_.out,
            "-1: -1 -1 -1 -1 -1 -1\n"
            "4: -1 -1 -1 -1 -1 4\n"
            "0: 0 0 0 0 0 0\n"
            "3: -1 -1 -1 -1 -1 -1\n");
}

}  // namespace

// The shrinker, on solutions that are made up and take no real time.
#include "judging/shrink.h"

#include <gtest/gtest.h>

#include <set>

#include "problems/tomato/model.h"

namespace {

using namespace std::chrono_literals;

class Shrinking : public testing::Test {
 protected:
  // Each run costs `cost`, and `behave` says how it goes on a box of so many cells. Returns the
  // cells that are left of a box with these sides.
  int cells_left(Grid::Point sides, std::chrono::nanoseconds cost,
                 const std::function<void(int cells, Trial& trial)>& behave) {
    const Attempt attempt = [&](const std::string& input) {
      Trial trial({input, ""});
      trial.runs = 1;
      trial.run.clock_ns = cost.count();
      behave(cells_in(input), trial);
      ++runs_;
      return trial;
    };
    const Trial first = attempt(tomato::text(Grid(sides, tomato::kRipe)));
    runs_ = 0;
    shrunk_ = shrink(find_problem("tomato"), attempt, first, 1, 8s);
    return cells_in(shrunk_.failure.input);
  }

  static int cells_in(const std::string& input) {
    Tokens tokens(input);
    return tomato::read(tokens).size();
  }

  Shrunk shrunk_;
  int runs_ = 0;
};

TEST_F(Shrinking, KeepsToTheSameVerdict) {
  EXPECT_EQ(cells_left({2, 2, 8}, 1ms,
                       [](int cells, Trial& trial) {
                         trial.verdict =
                             cells >= 16 ? Verdict::kWrongAnswer : Verdict::kRuntimeError;
                       }),
            16);
}

TEST_F(Shrinking, KeepsToTheSameCrash) {
  EXPECT_EQ(cells_left({2, 2, 8}, 1ms,
                       [](int cells, Trial& trial) {
                         trial.verdict = Verdict::kRuntimeError;
                         trial.run.code = cells >= 16 ? 1 : 2;
                       }),
            16);
  EXPECT_EQ(cells_left({2, 2, 8}, 1ms,
                       [](int cells, Trial& trial) {
                         trial.verdict = Verdict::kRuntimeError;
                         trial.run.err = cells >= 16 ? "IndexError: a" : "ValueError: b";
                       }),
            16);
}

TEST_F(Shrinking, KeepsAWrongAnswerThatLiesUnderDebuggingOutput) {
  EXPECT_EQ(cells_left({2, 2, 8}, 1ms,
                       [](int cells, Trial& trial) {
                         trial.verdict = Verdict::kWrongAnswer;
                         trial.expected = "0\n";
                         trial.run.out = cells >= 16 ? "queue: 3\n1\n" : "queue: 3\n0\n";
                       }),
            16);
}

TEST_F(Shrinking, GoesFromAFloodOnlyToAFlood) {
  for (const std::string whole_output : {"queue: 3\n0\n", "0\n0\n", "1\n"}) {
    const int left = cells_left({2, 2, 8}, 1ms, [&](int cells, Trial& trial) {
      trial.verdict = Verdict::kWrongAnswer;
      trial.expected = "0\n";
      trial.run.out = whole_output;
      if (cells >= 16) trial.run.ending = Ending::kOutput;
    });
    EXPECT_EQ(left, 16) << whole_output;
  }
}

TEST_F(Shrinking, NeverGoesFromAWholeOutputToAFlood) {
  EXPECT_EQ(cells_left({2, 2, 8}, 1ms,
                       [](int cells, Trial& trial) {
                         trial.verdict = Verdict::kWrongAnswer;
                         trial.expected = "0\n";
                         trial.run.out = "queue: 3\n1\n";
                         if (cells < 16) trial.run.ending = Ending::kOutput;
                       }),
            16);
}

TEST_F(Shrinking, ATimeLimitGetsThreeSteps) {
  const auto is_slow = [](int, Trial& trial) { trial.verdict = Verdict::kTimeLimit; };
  cells_left({8, 8, 8}, 1ms, is_slow);
  EXPECT_EQ(runs_, 3);
  cells_left({8, 8, 8}, 5s, is_slow);  // A second step would not fit.
  EXPECT_EQ(runs_, 1);
}

TEST_F(Shrinking, ASlowSolutionGetsEightMisses) {
  const auto fails_once = [this](int, Trial& trial) {
    if (runs_ == 0 && trial.input.size() > 1000) trial.verdict = Verdict::kWrongAnswer;
  };
  cells_left({8, 8, 8}, 500ms, fails_once);
  EXPECT_EQ(runs_, 8 + 1);  // The last one confirms the failure.
  EXPECT_FALSE(shrunk_.out_of_time);
  runs_ = 0;
  cells_left({8, 8, 8}, 1ms, fails_once);
  EXPECT_GT(runs_, 50);
}

TEST_F(Shrinking, StopsWhenItsTimeIsSpent) {
  cells_left({8, 8, 8}, 3s, [](int, Trial& trial) { trial.verdict = Verdict::kWrongAnswer; });
  EXPECT_EQ(runs_, 3 + 1);
  EXPECT_TRUE(shrunk_.out_of_time);
}

TEST_F(Shrinking, StaysAwayFromTheEdgeOfTheStack) {
  const int left = cells_left({64, 64, 16}, 1ms, [](int cells, Trial& trial) {
    if (cells < 4096) return;
    trial.verdict = Verdict::kRuntimeError;
    trial.run.err = "java.lang.StackOverflowError";
  });
  EXPECT_EQ(left, 2 * 4096);
}

TEST_F(Shrinking, KeepsAFailureThatRepeats) {
  const auto small_ones_fail_once = [seen = std::set<std::string>()](int cells,
                                                                     Trial& trial) mutable {
    if (cells == 32 || seen.insert(trial.input).second) trial.verdict = Verdict::kWrongAnswer;
  };
  EXPECT_EQ(cells_left({2, 2, 8}, 1ms, small_ones_fail_once), 32);
  EXPECT_FALSE(shrunk_.other_run.has_value());
}

TEST_F(Shrinking, AFailureThatRepeatsByChanceIsRunAgain) {
  int runs = 0;
  const auto passes_now_and_then = [&](int, Trial& trial) {
    if (++runs % 5 != 0) trial.verdict = Verdict::kWrongAnswer;
  };
  cells_left({2, 2, 1}, 1ms, passes_now_and_then);
  EXPECT_TRUE(shrunk_.other_run.has_value());
}

}  // namespace

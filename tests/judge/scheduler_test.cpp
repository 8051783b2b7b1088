// Several runs at once, on solutions that are made up.
#include "judging/scheduler.h"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

namespace {

// Input i is that number, and so is its answer. The limit is one second.
class Scheduling : public testing::Test {
 protected:
  using Behave = std::function<void(int input, ::Run& run, const IsUnwanted& is_unwanted)>;

  std::vector<Trial> try_ten(const Behave& behave) {
    const Runner runner = [&](const TestCase& trial, const IsUnwanted& is_unwanted) {
      ::Run run = {{}, trial.input, ""};
      ++started_;
      if (!is_unwanted) ++alone_;  // Only a run beside others can be called off.
      behave(std::stoi(trial.input), run, is_unwanted);
      return run;
    };
    return Scheduler(runner, {1000, 0, 0}, 2, runs_are_apart_).try_all(10, [](int i) {
      return TestCase{std::to_string(i), std::to_string(i)};
    });
  }

  // It gives up after a minute, so that a broken scheduler fails the test.
  static void wait_until(const std::function<bool()>& condition) {
    for (int i = 0; i < 60'000 && !condition(); ++i)
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    EXPECT_TRUE(condition());
  }

  bool runs_are_apart_ = false;
  std::atomic<int> started_ = 0;
  std::atomic<int> alone_ = 0;
};

TEST_F(Scheduling, TheFirstFailureCountsThoughALaterOneEndsSooner) {
  const std::vector<Trial> trials = try_ten([&](int input, ::Run& run, const IsUnwanted&) {
    if (input == 3) wait_until([&] { return started_ >= 5; });
    if (input >= 3) run.out = "wrong";
  });
  ASSERT_EQ(trials.size(), 4U);
  EXPECT_EQ(trials.back().input, "3");
  EXPECT_EQ(alone_, 2);  // The first input, and the failure again.
}

TEST_F(Scheduling, ATimeLimitBesideOthersDoesNotCountAndStopsThem) {
  const std::vector<Trial> trials =
      try_ten([&](int input, ::Run& run, const IsUnwanted& is_unwanted) {
        if (!is_unwanted) return;
        wait_until([&] { return input == 1 ? started_ >= 3 : is_unwanted(); });
        run = {{Ending::kCpuTime, 0, 0, 1250, 0}, "", ""};
      });
  EXPECT_EQ(trials.size(), 10U);
  EXPECT_TRUE(trials.back().passed());
  EXPECT_EQ(alone_, 10);
  EXPECT_EQ(trials[1].earlier_failure, Verdict::kTimeLimit);
  EXPECT_EQ(trials[2].earlier_failure, std::nullopt);  // It was stopped, and did not fail.
}

TEST_F(Scheduling, ASolutionNearItsLimitWastesNoRun) {
  try_ten([](int, ::Run& run, const IsUnwanted& is_unwanted) {
    run.cpu_ms = is_unwanted ? 1100 : 900;
  });
  EXPECT_EQ(started_, 10);
}

TEST_F(Scheduling, RunsThatDisturbEachOtherCountForNothing) {
  const std::vector<Trial> trials =
      try_ten([](int input, ::Run& run, const IsUnwanted& is_unwanted) {
        if (input == (is_unwanted ? 5 : 2)) run.out = "wrong";
      });
  EXPECT_EQ(trials.back().input, "2");
}

TEST_F(Scheduling, EachFailureThatWasSeenIsKept) {
  const std::vector<Trial> trials =
      try_ten([&](int input, ::Run& run, const IsUnwanted& is_unwanted) {
        if (!is_unwanted) return;
        wait_until([&] { return started_ >= 3; });
        if (input == 1) run.out = "wrong";
        if (input == 2) run.code = 1;
      });
  ASSERT_EQ(trials.size(), 10U);
  EXPECT_EQ(trials[0].earlier_failure, std::nullopt);
  EXPECT_EQ(trials[1].earlier_failure, Verdict::kWrongAnswer);
  EXPECT_EQ(trials[2].earlier_failure, Verdict::kRuntimeError);
}

// ---- Runs that have folders of their own --------------------------------------------------------

class SchedulingApart : public Scheduling {
 protected:
  SchedulingApart() { runs_are_apart_ = true; }

  // The last trial, if input 3 goes like this beside others, and passes alone.
  Trial last_after(const ::Run& beside) {
    return try_ten([&](int input, ::Run& run, const IsUnwanted& is_unwanted) {
             if (input == 3 && is_unwanted) run = beside;
           })
        .back();
  }

  static ::Run ended(Ending ending, int code, const std::string& err = "") {
    return {{ending, code, 0, 0, 0}, "", err};
  }
};

TEST_F(SchedulingApart, AWrongAnswerOrASegmentationFaultCountsTheFirstTime) {
  const Trial wrong = last_after(ended(Ending::kExited, 0));
  EXPECT_EQ(wrong.verdict, Verdict::kWrongAnswer);
  EXPECT_EQ(wrong.input, "3");
  EXPECT_EQ(last_after(ended(Ending::kSignalled, SIGSEGV)).verdict, Verdict::kRuntimeError);
}

TEST_F(SchedulingApart, TheFirstFailureCountsWhicheverEndsSoonerAndIsNotRunAgain) {
  for (const int slower : {3, 4}) {
    SCOPED_TRACE(slower);
    started_ = 0;
    const std::vector<Trial> trials = try_ten([&](int input, ::Run& run, const IsUnwanted&) {
      if (input < 3) return;
      wait_until([&] { return started_ >= 5; });  // Inputs 3 and 4 are both running now.
      // Either order must give the same result, so a busy machine cannot fail this test.
      if (input == slower) std::this_thread::sleep_for(std::chrono::milliseconds(100));
      run.out = "wrong";
    });
    ASSERT_EQ(trials.size(), 4U);
    EXPECT_EQ(trials.back().input, "3");
    EXPECT_EQ(started_, 5);
  }
}

TEST_F(SchedulingApart, AnyOtherFailureMustComeAgain) {
  for (const ::Run& beside :
       {ended(Ending::kExited, 1), ended(Ending::kSignalled, SIGABRT), ended(Ending::kCpuTime, 0),
        ended(Ending::kExited, 0, "Exception in thread \"a\" java.lang.StackOverflowError")}) {
    EXPECT_TRUE(last_after(beside).passed());
  }
}

TEST_F(SchedulingApart, AWrongAnswerIsNotLostBehindACrashThatDoesNotComeAgain) {
  const std::vector<Trial> trials =
      try_ten([&](int input, ::Run& run, const IsUnwanted& is_unwanted) {
        if (!is_unwanted) return;
        wait_until([&] { return started_ >= 3; });
        if (input == 1) run.code = 1;
        if (input == 2) run.out = "wrong";
      });
  ASSERT_EQ(trials.size(), 3U);
  EXPECT_EQ(trials[1].earlier_failure, Verdict::kRuntimeError);
  EXPECT_EQ(trials[2].verdict, Verdict::kWrongAnswer);
}

TEST_F(SchedulingApart, AWrongAnswerInTheSecondRunCountsToo) {
  int runs = 0;
  const std::vector<Trial> trials = try_ten([&](int input, ::Run& run, const IsUnwanted&) {
    if (input != 3) return;
    if (++runs == 1) run.code = 1;
    if (runs == 2) run.out = "wrong";
  });
  ASSERT_EQ(trials.size(), 4U);
  EXPECT_EQ(trials.back().verdict, Verdict::kWrongAnswer);
}

}  // namespace

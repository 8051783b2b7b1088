// The verdict rules, on runs that are made up.
#include "judging/verdict.h"

#include <gtest/gtest.h>

#include "base/text.h"
#include "judging/report.h"

namespace {

Run ran_for(std::int64_t cpu_ms, Ending ending = Ending::kExited, const std::string& out = "4\n") {
  return {{ending, 0, 0, cpu_ms, 0}, out, ""};
}

// The limit is one second, and the right answer is 4.
Trial decided_by(const std::vector<Run>& runs) {
  std::size_t next = 0;
  Trial trial =
      decide(Trial({"", "4\n"}),
             [&](const TestCase&, const IsUnwanted&) { return runs.at(next++); }, {1000, 0, 0});
  EXPECT_EQ(next, runs.size());
  return trial;
}

TEST(Verdicts, IgnoreLineEndsAndTrailingBlanksOnly) {
  EXPECT_TRUE(same_output("1 2 \r\n3\t\r\n\r\n", "1 2\n3"));
  for (const char* other : {"1  2\n3", " 1 2\n3", "1 2 3", "1 2\n\n3", "1 2", "1 2\n3\n4", ""}) {
    EXPECT_FALSE(same_output(other, "1 2\n3")) << other;
  }
}

TEST(Verdicts, FollowHowTheRunEnded) {
  EXPECT_EQ(decided_by({ran_for(1000)}).verdict, Verdict::kAccepted);
  EXPECT_EQ(decided_by({ran_for(1, Ending::kExited, "5")}).verdict, Verdict::kWrongAnswer);
  EXPECT_EQ(decided_by({ran_for(1, Ending::kOutput)}).verdict, Verdict::kWrongAnswer);
  EXPECT_EQ(decided_by({ran_for(1, Ending::kSignalled)}).verdict, Verdict::kRuntimeError);
  EXPECT_EQ(decided_by({ran_for(1, Ending::kMemory)}).verdict, Verdict::kMemoryLimit);
}

TEST(Verdicts, AStatusIsGivenWithItsErrorOrElseWithTheRule) {
  ::Run ran = ran_for(1);
  ran.code = 255;
  EXPECT_EQ(headline(decided_by({ran}), {}), "runtime error: status 255 (a judge wants status 0)");
  ran.err = "IndexError: list index out of range\n";
  EXPECT_EQ(headline(decided_by({ran}), {}), "runtime error: status 255 (IndexError)");
}

TEST(Verdicts, AFullJavaHeapIsAMemoryLimitUnlessTheRunIsRight) {
  const std::string full_heap = "Exception in thread \"t\" java.lang.OutOfMemoryError: Java heap\n";
  const std::string without_a_trace =
      "Exception: java.lang.OutOfMemoryError thrown from the UncaughtExceptionHandler\n";
  const std::string later_error = "Exception in thread \"main\" java.lang.NullPointerException\n";
  for (const std::string& errors :
       {full_heap, without_a_trace, full_heap + later_error, "  1  0" + full_heap}) {
    ::Run ran = ran_for(1);
    ran.err = errors;
    EXPECT_EQ(decided_by({ran}).verdict, Verdict::kAccepted) << errors;
    ran.out = "";
    EXPECT_EQ(decided_by({ran}).verdict, Verdict::kMemoryLimit) << errors;
    ran.code = 1;
    EXPECT_EQ(decided_by({ran}).verdict, Verdict::kMemoryLimit) << errors;
  }
}

TEST(Verdicts, AProgramsOwnOutOfMemoryErrorIsNoMemoryLimit) {
  const std::string traceback = "Traceback (most recent call last):\n  File \"a.py\", line 2\n";
  ::Run ran = ran_for(1, Ending::kExited, "5\n");
  ran.err = "OutOfMemoryError\n";
  EXPECT_EQ(headline(decided_by({ran}), {}), "wrong answer");
  ran.code = 1;
  ran.err += traceback + "IndexError: list index out of range\n";
  EXPECT_EQ(headline(decided_by({ran}), {}), "runtime error: status 1 (IndexError)");
  ran.err = traceback + "OutOfMemoryError: a class of the program's own\n";
  EXPECT_EQ(headline(decided_by({ran}), {}), "runtime error: status 1 (OutOfMemoryError)");
}

TEST(Verdicts, ATimeLimitCountsOnlyIfItRepeats) {
  for (const Ending ending : {Ending::kCpuTime, Ending::kWaiting}) {
    EXPECT_EQ(decided_by({ran_for(600, ending), ran_for(600)}).verdict, Verdict::kAccepted);
    EXPECT_EQ(decided_by({ran_for(600, ending), ran_for(600, ending)}).verdict,
              Verdict::kTimeLimit);
  }
}

TEST(Verdicts, SoDoesAJvmsFullStack) {
  ::Run overflow = ran_for(1, Ending::kExited, "");
  overflow.code = 1;
  overflow.err = "Exception in thread \"main\" java.lang.StackOverflowError\n";
  EXPECT_EQ(decided_by({overflow, ran_for(1)}).verdict, Verdict::kAccepted);
  EXPECT_EQ(decided_by({overflow, overflow}).verdict, Verdict::kRuntimeError);
}

TEST(Verdicts, ABorderlineTimeIsRunAgain) {
  EXPECT_EQ(decided_by({ran_for(1100), ran_for(900)}).verdict, Verdict::kAccepted);
  EXPECT_EQ(decided_by({ran_for(1100), ran_for(1100), ran_for(900)}).verdict, Verdict::kAccepted);
  const Trial slow = decided_by({ran_for(1100), ran_for(1100), ran_for(1050)});
  EXPECT_EQ(
      headline(slow, {1000, 0, 0}),
      "time limit: more than 1 s of CPU time in three runs, the last 1.05 s (--time changes it)");
}

TEST(Verdicts, AFailureThatDidNotRepeatIsKept) {
  EXPECT_EQ(decided_by({ran_for(1100), ran_for(900)}).earlier_failure, Verdict::kTimeLimit);
  EXPECT_EQ(decided_by({ran_for(900)}).earlier_failure, std::nullopt);
}

std::string note_on(Verdict verdict, std::optional<std::int64_t> slowest_ms) {
  Summary summary;
  summary.verdict = verdict;
  summary.slowest_ms = slowest_ms;
  return near_limit_note(summary, {5000, 0, 0});
}

TEST(Verdicts, ATimeWithinAFifthOfTheLimitGetsANote) {
  EXPECT_EQ(note_on(Verdict::kAccepted, 3999), "");
  EXPECT_EQ(note_on(Verdict::kTimeLimit, 6001), "");
  const std::string near = " s, which is near the limit of 5 s";
  EXPECT_TRUE(starts_with(note_on(Verdict::kAccepted, 4000), "note: a run took 4" + near));
  EXPECT_TRUE(starts_with(note_on(Verdict::kTimeLimit, 6000), "note: a run took 6" + near));
}

TEST(Verdicts, ThatNoteNeedsATimeThatDecides) {
  EXPECT_EQ(note_on(Verdict::kWrongAnswer, 5000), "");
  EXPECT_EQ(note_on(Verdict::kTimeLimit, std::nullopt), "");
}

}  // namespace

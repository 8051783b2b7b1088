// What a report says of evidence that is made up. Each test names every remark, in order.
#include "judging/advice.h"

#include <gtest/gtest.h>

#include "base/text.h"

namespace {

using Remarks = std::vector<std::string>;

const std::string kDoubt = "this may not be the cause, but ";
const std::string kReadsAFile = "It failed without reading standard input";
const std::string kUsualCauses = "Usual causes of a time limit";
const std::string kLongStderr =
    "This may not be the cause, but it prints a great deal to stderr, and that takes time.\n"
    "Check it again without that output.";
const std::string kPurpose = "This may not be the cause, but that shape is made to find a slip.";
const std::string kFullStack = "The stack of 1 MiB overflowed";
const std::string kWarning = "a.cpp:1: " + kDoubt + "the compiler warns: unset\n    one";

// The sanitizers' own words.
std::string bad_index(int line, int index) {
  return "a.cpp:" + std::to_string(line) + ":5: runtime error: index " + std::to_string(index) +
         " out of bounds for type 'int [100]'\n";
}
std::string asan(const std::string& kind, int line) {
  return "==1==ERROR: AddressSanitizer: " + kind +
         " on address\n    #0 0x1 in f() a.cpp:" + std::to_string(line) + '\n';
}

// At the start, a C++ file has given a wrong answer on a shape, and nothing else is known.
class Advising : public testing::Test {
 protected:
  Advising() {
    known_.problem = &find_problem("tomato");
    known_.language = &language_called("C++");
    known_.limits = {1000, 256 << 10, 1 << 10};
    known_.file = "a.cpp";
    known_.lines = {"one", "\t two", "t.join()"};
    known_.failure = Trial({numbers(101), "4\n"});
    known_.failure.run.out = "5\n";
    known_.purpose = {"a slip", {Verdict::kWrongAnswer, Verdict::kRuntimeError}};
    fail(Verdict::kWrongAnswer, Ending::kExited);
  }

  static std::string numbers(std::size_t count) {
    return replaced(std::string(count, '0'), "0", "0 ");
  }

  void fail(Verdict verdict, Ending ending, int code = 0) {
    known_.failure.verdict = verdict;
    known_.failure.run.ending = ending;
    known_.failure.run.code = code;
  }
  void crash() { fail(Verdict::kRuntimeError, Ending::kSignalled, SIGSEGV); }
  void time_out() { fail(Verdict::kTimeLimit, Ending::kCpuTime); }
  void warn() { known_.warnings = {{"", "unset", 1}}; }
  void sanitize(const std::string& on_failure, const std::string& on_passing = "") {
    known_.sanitized = {
        {true, findings_in(on_failure, "a.cpp"), {findings_in(on_passing, "a.cpp")}}};
  }

  // Whether there are just so many remarks, and they begin like this.
  testing::AssertionResult says(const Remarks& beginnings) const {
    const Remarks said = advise(known_).remarks;
    const bool matches =
        std::equal(said.begin(), said.end(), beginnings.begin(), beginnings.end(), starts_with);
    return testing::AssertionResult(matches) << testing::PrintToString(said);
  }

  Evidence known_;
};

TEST_F(Advising, APurposeMustFitTheVerdict) {
  EXPECT_TRUE(says({kPurpose}));
  crash();
  EXPECT_TRUE(says({kPurpose}));
  known_.purpose.verdicts = {Verdict::kWrongAnswer};
  EXPECT_TRUE(says({}));
}

TEST_F(Advising, AFloodGetsBothItsCausesAndKeepsAWarning) {
  const std::string both_causes =
      "It prints far more than the answer. Look for a loop that does not end, or for\n"
      "debugging output.";
  fail(Verdict::kWrongAnswer, Ending::kOutput);
  known_.failure.run.out = "queue: 3\n4\n";
  EXPECT_TRUE(says({both_causes}));
  warn();  // An unset variable can be why a loop does not end.
  EXPECT_TRUE(says({both_causes, kWarning}));
}

TEST_F(Advising, APurposeGivesWayToAnythingThatWasSeen) {
  sanitize(bad_index(2, 100));
  EXPECT_TRUE(says({"a.cpp:2: the sanitizers found an index out of range"}));
  sanitize(asan("heap-buffer-overflow", 2), asan("heap-buffer-overflow", 2));
  EXPECT_TRUE(says({"a.cpp:2: " + kDoubt + "the sanitizers found an index out of range\n    two"}));
  sanitize("");
  known_.other_run = known_.failure;
  EXPECT_TRUE(says({"The program is not deterministic"}));
  known_.other_run.reset();
  known_.file.clear();
  fail(Verdict::kRuntimeError, Ending::kExited, 1);
  known_.failure.run.err = "IndexError: list index out of range\n";
  EXPECT_TRUE(says({}));
}

TEST_F(Advising, ATimeLimitGetsTheLineAndThenTheProblemsList) {
  time_out();
  known_.stopped_at = {2};
  for (const Problem& problem : problems()) {
    known_.problem = &problem;
    EXPECT_TRUE(says({"a.cpp:2: in one more run, it was at this line", kUsualCauses}));
    EXPECT_GE(lines_of(advise(known_).remarks.back()).size(), 3U);
  }
  EXPECT_TRUE(more_time_may_help(known_));
  fail(Verdict::kTimeLimit, Ending::kWaiting);
  EXPECT_TRUE(says({"a.cpp:2: in one more run, it was at this line"}));
}

TEST_F(Advising, ALongStderrIsNamedOnlyBeforeTheList) {
  known_.failure.run.err = "1\n" + std::string(kGapMark) + "\n9\n";
  EXPECT_TRUE(says({kPurpose}));
  fail(Verdict::kTimeLimit, Ending::kWaiting);
  EXPECT_TRUE(says({}));
  time_out();
  EXPECT_TRUE(says({kLongStderr, kUsualCauses}));
  known_.failure.input = numbers(100);
  EXPECT_TRUE(says({"The input has only a few cells"}));
  known_.failure.input = numbers(101);
  known_.failure.run.err = "1\n9\n";
  EXPECT_TRUE(says({kUsualCauses}));
}

TEST_F(Advising, AProgramThatWasSeenWaitingGetsNoDoubtfulFinding) {
  fail(Verdict::kTimeLimit, Ending::kWaiting);
  sanitize(bad_index(1, 100));
  EXPECT_TRUE(says({"a.cpp:1: the sanitizers found an index out of range"}));
  known_.sanitized.front().on_passing.clear();
  known_.stopped_at = {2};
  EXPECT_TRUE(says({"a.cpp:2: in one more run, it was at this line"}));
}

TEST_F(Advising, TomatosListTellsTheSlowSearchesApart) {
  time_out();
  EXPECT_TRUE(
      says({kUsualCauses +
            " in this problem (yours may be another):\n"
            "  - a step that copies or searches a whole list, such as pop(0), shift() or deepcopy\n"
            "  - a scan of the whole box each day\n"
            "  - a depth-first search that visits cells again\n"
            "  - cells that are marked only when they leave the queue\n"
            "  - with many ripe tomatoes, a separate search from each"}));
}

TEST_F(Advising, MazesListHasALoopThatDoesNotEnd) {
  time_out();
  known_.problem = &find_problem("maze");
  known_.failure.input = numbers(125);
  EXPECT_TRUE(
      says({kUsualCauses +
            " in this problem (yours may be another):\n"
            "  - a loop that does not end\n"
            "  - a search of every route, in place of a breadth-first search\n"
            "  - cells that are marked only when they leave the queue\n"
            "  - a step that copies or searches a whole list, such as a list of visited cells\n"
            "  - a search that goes on after it has found 12, the least possible"}));
}

TEST_F(Advising, EachProblemsListHasOneEntryForWorkOnAWholeList) {
  time_out();
  const std::string entry = "  - a step that copies or searches a whole list, such as ";
  const std::pair<std::string, std::string> kExamples[] = {
      {"tomato", "pop(0), shift() or deepcopy"},
      {"maze", "a list of visited cells"},
      {"square_room", "path + [room]"}};
  for (const auto& [problem, example] : kExamples) {
    known_.problem = &find_problem(problem);
    const std::vector<std::string> list = lines_of(advise(known_).remarks.back());
    EXPECT_EQ(std::count(list.begin(), list.end(), entry + example), 1) << problem;
  }
}

TEST_F(Advising, OnlyATinyInputSuggestsALoopThatDoesNotEnd) {
  time_out();
  known_.failure.input = numbers(100);
  EXPECT_TRUE(says({"The input has only a few cells. So probably a search tries every path, or"}));
  EXPECT_FALSE(more_time_may_help(known_));
  known_.limits.cpu_ms = 99;
  EXPECT_TRUE(says({kUsualCauses}));
  EXPECT_TRUE(more_time_may_help(known_));
}

TEST_F(Advising, OnlyATinyInputUnderTheJudgesMemorySuggestsEndlessGrowth) {
  const std::string grows =
      "The input has only a few cells. So look for a queue, a list or a recursion that grows\n"
      "without end, as when cells are not marked, or for a very large array.";
  fail(Verdict::kMemoryLimit, Ending::kMemory);
  EXPECT_TRUE(says({}));
  known_.failure.input = numbers(100);
  EXPECT_TRUE(says({grows}));
  known_.limits.memory_kib = 255 << 10;
  EXPECT_TRUE(says({}));
  known_.language = &language_called("Java");
  fail(Verdict::kMemoryLimit, Ending::kExited, 1);  // A JVM ends by itself when its heap is full.
  known_.limits.memory_kib = 527 << 10;
  EXPECT_TRUE(says({}));
  known_.limits.memory_kib = 528 << 10;
  EXPECT_TRUE(says({grows}));
  known_.fills_its_stack = true;
  EXPECT_TRUE(says({kFullStack}));
}

TEST_F(Advising, TheLastPlaceIsWordedAsWhatItIs) {
  time_out();
  known_.stopped_at = {3};
  EXPECT_TRUE(says({"a.cpp:3: in one more run, it was only waiting for a thread", kUsualCauses}));
  known_.language = &language_called("JavaScript");  // There, join makes a string.
  EXPECT_TRUE(says({"a.cpp:3: in one more run, it was at or near this line", kUsualCauses}));
}

TEST_F(Advising, EachThreadThatMayBeWorkingIsShown) {
  time_out();
  known_.stopped_at = {1, 2, 3};
  const std::string thread = ": in one more run, one of its threads was at this line";
  EXPECT_TRUE(says({"a.cpp:1" + thread, "a.cpp:2" + thread, kUsualCauses}));
  EXPECT_EQ(advise(known_).fault.line, 0);
  known_.stopped_at = {2, 3};
  EXPECT_TRUE(says({"a.cpp:2: in one more run, it was at this line", kUsualCauses}));
  EXPECT_EQ(advise(known_).fault.line, 2);
}

TEST_F(Advising, WhatPyPyGaveStandsAboveTheList) {
  time_out();
  known_.language = &language_called("Python");
  known_.under_pypy = Trial();
  EXPECT_TRUE(says({"BOJ also has PyPy. With --pypy, this input passes in 0 s.", kUsualCauses}));
  known_.under_pypy->verdict = Verdict::kMemoryLimit;
  EXPECT_TRUE(
      says({"BOJ also has PyPy. With --pypy, this input gives memory limit.", kUsualCauses}));
}

TEST_F(Advising, AFileHidesWhatFollowsFromIt) {
  known_.has_read_input = false;
  known_.file_use = FileUse::kOpens;
  warn();
  time_out();
  known_.stopped_at = {2};
  EXPECT_TRUE(says({kReadsAFile}));
  EXPECT_FALSE(more_time_may_help(known_));
  crash();
  known_.stopped_at.clear();
  sanitize(asan("SEGV", 2));
  EXPECT_TRUE(says({kReadsAFile}));
  EXPECT_EQ(advise(known_).fault.line, 0);
  sanitize(asan("global-buffer-overflow", 2));
  EXPECT_TRUE(says({kReadsAFile}));
  sanitize(bad_index(2, -1) + asan("SEGV", 2));
  EXPECT_TRUE(says({kReadsAFile}));
}

TEST_F(Advising, AFullStackStandsAboveAFile) {
  known_.has_read_input = false;
  known_.file_use = FileUse::kOpens;
  crash();
  known_.fills_its_stack = true;
  EXPECT_TRUE(says({kFullStack, kReadsAFile}));
}

TEST_F(Advising, AGuardedFreopenIsBlamedOnlyIfTheProgramJustEnds) {
  known_.has_read_input = false;
  known_.file_use = FileUse::kGuardedFreopen;
  EXPECT_TRUE(says({kReadsAFile}));
  crash();
  sanitize(asan("SEGV", 2));
  EXPECT_TRUE(says({"a.cpp:2: the sanitizers found a use of a bad address"}));
}

TEST_F(Advising, AWarningIsHedgedAndNeedsInput) {
  warn();
  EXPECT_TRUE(says({kWarning, kPurpose}));
  sanitize(bad_index(2, 100));
  EXPECT_TRUE(says({"a.cpp:2: the sanitizers found", kWarning}));
  sanitize("");
  known_.has_read_input = false;
  EXPECT_TRUE(says({}));
}

TEST_F(Advising, ASureCauseLeavesNoGuess) {
  warn();
  sanitize(asan("heap-buffer-overflow", 2), asan("heap-buffer-overflow", 2));
  known_.failure.run.out = "queue: 3\n4\n";
  EXPECT_TRUE(says({"The right answer is there among extra lines"}));
  known_.failure.run.out = "5\n";
  known_.passes_without_trailing_blanks = true;
  EXPECT_TRUE(says({"The spacing is the cause"}));
}

TEST_F(Advising, WhenNoInputHasPassedOnlyAFindingThatDoesHarmIsTheCause) {
  sanitize(bad_index(1, 100) + asan("heap-buffer-overflow", 2));
  known_.sanitized.front().on_passing.clear();
  EXPECT_TRUE(says({"a.cpp:2: the sanitizers found an index out of range\n",
                    "a.cpp:1: " + kDoubt + "the sanitizers found an index out of range"}));
  EXPECT_EQ(advise(known_).fault.line, 2);
}

TEST_F(Advising, AFindingThatOnlyAnEarlierPassingInputGivesIsShownWithDoubt) {
  const std::vector<Finding> same = findings_in(bad_index(2, -1), "a.cpp");
  sanitize(bad_index(2, -1));
  auto& on_passing = known_.sanitized.front().on_passing;
  on_passing = {{}, {}, {}};
  EXPECT_TRUE(says({"a.cpp:2: the sanitizers found an index out of range"}));
  on_passing = {{}, same, {}};
  EXPECT_TRUE(says({"a.cpp:2: " + kDoubt + "the sanitizers found an index out of range"}));
  EXPECT_EQ(advise(known_).fault.line, 0);
  on_passing = {{}, {}, same};
  EXPECT_TRUE(says({kPurpose}));
}

TEST_F(Advising, AfterASignalOnlyTheLatestPassingInputCastsDoubt) {
  const std::string overrun = asan("heap-buffer-overflow", 2);
  const std::vector<Finding> same = findings_in(overrun, "a.cpp");
  const std::string found = "the sanitizers found an index out of range";
  const std::string doubted = "a.cpp:2: " + kDoubt + found;
  const std::string bad_free = "a.cpp:3: the sanitizers found a bad free or delete: ";
  for (const int signal : {SIGSEGV, SIGABRT}) {
    fail(Verdict::kRuntimeError, Ending::kSignalled, signal);
    sanitize(overrun + asan("attempting free", 3));
    auto& on_passing = known_.sanitized.front().on_passing;
    on_passing = {same, same, {}};
    EXPECT_TRUE(says({"a.cpp:2: " + found, bad_free}));
    EXPECT_EQ(advise(known_).fault.line, 2);
    on_passing = {{}, {}, same};
    EXPECT_TRUE(says({bad_free, doubted}));
    sanitize(overrun, overrun);
    EXPECT_TRUE(says({doubted}));
  }
}

TEST_F(Advising, TheDoubtStaysIfAnotherFindingExplainsTheSignal) {
  const std::vector<Finding> same = findings_in(bad_index(2, -1), "a.cpp");
  const std::string found = "the sanitizers found an index out of range";
  crash();
  sanitize(bad_index(2, -1));
  known_.sanitized.front().on_passing = {same, same, {}};
  EXPECT_TRUE(says({"a.cpp:2: " + found}));
  sanitize(bad_index(2, -1) + bad_index(1, 100));
  known_.sanitized.front().on_passing = {same, same, {}};
  EXPECT_TRUE(says({"a.cpp:1: " + found, "a.cpp:2: " + kDoubt + found}));
  EXPECT_EQ(advise(known_).fault.line, 1);
}

TEST_F(Advising, AfterAnExitStatusAnEarlierPassingInputStillCastsDoubt) {
  fail(Verdict::kRuntimeError, Ending::kExited, 255);
  sanitize(bad_index(2, -1));
  known_.sanitized.front().on_passing = {findings_in(bad_index(2, -1), "a.cpp"), {}};
  EXPECT_TRUE(says({"a.cpp:2: " + kDoubt + "the sanitizers found an index out of range"}));
}

TEST_F(Advising, AFindingMayComeAfterDebuggingOutputWithTabs) {
  known_.lines[1] += "\t// Why?";
  sanitize("0\t1\t" + bad_index(2, 100));
  EXPECT_TRUE(says({"a.cpp:2: the sanitizers found an index out of range"}));
  EXPECT_TRUE(ends_with(advise(known_).remarks.at(0), "\n    two     // Why?"));
}

TEST_F(Advising, ACauseKeepsEachIndexOfItsLine) {
  crash();
  const std::string usual = bad_index(1, 7) + bad_index(2, -1) + bad_index(2, -1);
  sanitize(usual + bad_index(2, 100) + asan("SEGV", 2), usual);
  EXPECT_TRUE(
      says({"a.cpp:2: the sanitizers found a use of a bad address (index -1 out of bounds "
            "for type 'int [100]'; index 100 out of bounds for type 'int [100]')\n"}));
}

TEST_F(Advising, AStackOverflowThatOnlyTheSanitizersSeeNeedsARealCrash) {
  known_.purpose = {};
  sanitize(asan("stack-overflow", 1) + "    #100 0x1 in f() a.cpp:2\n");
  EXPECT_TRUE(says({}));
  crash();
  EXPECT_TRUE(says({"a.cpp:2: the sanitizers found a stack overflow\n", kFullStack}));
}

TEST_F(Advising, AnotherFindingSpeaksAgainstAFullStack) {
  crash();
  known_.fills_its_stack = true;
  EXPECT_TRUE(says({kFullStack}));
  sanitize(asan("SEGV", 2));
  EXPECT_TRUE(says({"a.cpp:2: the sanitizers found a use of a bad address\n"}));
}

TEST_F(Advising, ReservedMemoryComesLast) {
  known_.reserves_too_much = true;
  sanitize(bad_index(2, 100));
  EXPECT_TRUE(says({"a.cpp:2: the sanitizers found", "note: it reserves more than 256 MiB"}));
}

}  // namespace

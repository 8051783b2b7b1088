// judge check, from the outside.
#include <algorithm>
#include <csignal>

#include "common/shell.h"
#include "problem.h"

namespace {

using Check = Shell;

// ---- Each mistake gets its verdict, from the generators alone -----------------------------------

struct Mistake {
  std::string problem;
  std::string name;
  std::string verdict;
  std::size_t most_numbers = 0;  // In the shrunk input. 0 for a mistake that needs a large one.
};

std::ostream& operator<<(std::ostream& out, const Mistake& mistake) {
  return out << mistake.problem << '_' << mistake.name;
}

const std::string kWrong = "\nwrong answer\n";
constexpr std::size_t kDozenCells = 3 + 12;
constexpr std::size_t kThreeByThree = 2 + 9;
constexpr std::size_t kFivePlates = 125;

const Mistake kMistakes[] = {
    {"tomato", "one_search_each", kWrong, kDozenCells},
    {"tomato", "tall_grid", kWrong, kDozenCells},
    {"tomato", "sides_swapped", kWrong, kDozenCells},
    {"tomato", "all_ripe", kWrong, kDozenCells},
    {"tomato", "none_ripe", kWrong, kDozenCells},
    {"tomato", "rescan_daily", "\ntime limit"},
    {"tomato", "short_days", kWrong},
    {"tomato", "last_layer_lost", kWrong},
    {"maze", "no_reordering", kWrong, kFivePlates},
    {"maze", "no_turning", kWrong, kFivePlates},
    {"maze", "flipped", kWrong},
    {"maze", "blocked_entrance", kWrong},
    {"maze", "never_back", kWrong},
    {"maze", "first_route", kWrong},
    {"maze", "small_infinity", kWrong},
    {"square_room", "tie", kWrong, kThreeByThree},
    {"square_room", "no_move", kWrong, kThreeByThree},
    {"square_room", "left_over", kWrong, 1 + 2 * 5},
    {"square_room", "rows_wrap", kWrong, kThreeByThree},
    {"square_room", "recursion", "\nruntime error: signal 11"},
    {"square_room", "every_start", "\ntime limit"},
    {"square_room", "array_of_200", "cases stop at 200"},
};

class Mistakes : public Shell, public testing::WithParamInterface<Mistake> {};

TEST_P(Mistakes, GetTheirVerdict) {
  const Mistake& mistake = GetParam();
  const std::string& name = mistake.problem;
  // Only a slow solution is to meet the time limit, however slow the machine.
  const std::string time = mistake.verdict == "\ntime limit" ? " --time 0.5" : " --time 30";
  const std::string shrink = mistake.most_numbers > 0 ? " --shrink-time 60" : " --shrink-time 0";
  sh("judge check " + name + time + shrink + " --samples . --save " + name + " -- wrong " + name +
     ' ' + mistake.name);
  ASSERT_TRUE(gave(1, {mistake.verdict, "\nexpected:\n", "saved as " + name + '/'}));

  const std::vector<std::filesystem::path> saved = sample_inputs(scratch_ / ".", name);
  ASSERT_EQ(saved.size(), 1U);
  const std::string input = read_file(saved[0]);
  EXPECT_TRUE(find_problem(name).allowed_form(Tokens(input)).has_value());
  const auto numbers = std::count_if(input.begin(), input.end(), [](char c) { return c <= ' '; });
  if (mistake.most_numbers > 0) {
    EXPECT_LE(static_cast<std::size_t>(numbers), mistake.most_numbers) << input;
  }
  sh("P=" + name + "; cat $P/*.in | $P | cmp - $P/*.out");
  EXPECT_TRUE(gave(0, {}));
}

INSTANTIATE_TEST_SUITE_P(All, Mistakes, testing::ValuesIn(kMistakes),
                         testing::PrintToStringParamName());

// ---- Right solutions pass -----------------------------------------------------------------------

TEST_F(Check, AcceptsOurSolutions) {
  for (const std::string problem : {"tomato", "maze", "square_room"}) {
    sh("P=" + problem + "; judge check $P --time 30 --cases 60 -- $P");
    EXPECT_TRUE(gave(0, {"small cases: 60 passed\n", "\naccepted\n"}));
  }
}

TEST_F(Check, IgnoresLineEndsAndTrailingBlanksOnly) {
  EXPECT_TRUE(same_output("1 2 \r\n3\t\r\n\r\n", "1 2\n3"));
  for (const char* other : {"1  2\n3", " 1 2\n3", "1 2 3", "1 2\n\n3", "1 2", "1 2\n3\n4", ""}) {
    EXPECT_FALSE(same_output(other, "1 2\n3")) << other;
  }
}

TEST_F(Check, GeneratesOnlyWhatTheStatementAllows) {
  for (const std::string name : {"tomato", "square_room"}) {
    const Problem& problem = find_problem(name);
    Random random(1);
    for (int i = 0; i < 1200; ++i) {
      const std::string input = problem.small_case(random, 2 + i % 12);
      ASSERT_EQ(problem.allowed_form(Tokens(input)), input);
    }
    for (const Shape& shape : problem.check_shapes) {
      EXPECT_TRUE(problem.allowed_form(Tokens(shape.make(random))).has_value()) << shape.name;
    }
  }
}

TEST_F(Check, SkipsSamplesThatTheStatementForbids) {
  sh("mkdir tomato; echo 1 1 1 1 > tomato/thin.in; echo 2 2 1 -1 -1 -1 -1 > tomato/bare.in; echo x "
     "> tomato/bad.in; "
     "judge check tomato --samples . -- false");
  EXPECT_TRUE(gave(1, {"skipped sample bad", "skipped sample bare", "skipped sample thin",
                       "failed on small case 1 "}));
}

TEST_F(Check, TheSeedDecidesTheResult) {
  sh("go() { judge check square_room --samples . --seed $1 -- wrong square_room tie; }; "
     "go 5 > a; go 5 > b; cmp a b && for s in 1 2 3 4; do go $s | cmp -s - a || echo differs; "
     "done");
  EXPECT_TRUE(gave(0, {"differs"}));
}

// ---- Programs that misbehave --------------------------------------------------------------------

const std::string kQuick = "judge check maze --shrink-time 0 ";

TEST_F(Check, StopsAProgramThatHangs) {
  sh(kQuick + "--time 0.05 -- sleep 1000");
  EXPECT_TRUE(gave(1, {"time limit"}));
  sh(kQuick + "--time 0.05 -- sh -c 'while :; do echo debug >&2; done'");
  EXPECT_TRUE(gave(1, {"time limit", "end of stderr"}));
}

TEST_F(Check, StopsAProgramThatFloods) {
  sh(kQuick + "-- yes");
  EXPECT_TRUE(gave(1, {"wrong answer: stopped for flooding"}));
  EXPECT_LT(last_.out.size(), 3000U);
}

TEST_F(Check, StopsAProgramThatHogsMemory) {
  sh(kQuick + "--time 30 --memory 20 -- awk 'BEGIN { for (i = 0; i < 1e7; i++) all[i] = i }'");
  EXPECT_TRUE(gave(1, {"memory limit: more than 20 MiB"}));
}

TEST_F(Check, ShowsTheStatusAndTheEndOfStderr) {
  sh(kQuick + "-- sh -c 'seq 5000 >&2; exit 3'");
  EXPECT_TRUE(gave(1, {"runtime error: status 3", "    5000\n"}));
}

TEST_F(Check, PassesArgumentsAsTheyAreToAProgramThatNeverReads) {
  sh(kQuick + "-- printf '<%s>' 'a b' '$HOME;*' '' --help");
  EXPECT_TRUE(gave(1, {"wrong answer", "<a b><$HOME;*><><--help>"}));
}

// The scripts look for the child themselves, since it would go when their own launcher ends.
const std::string kChildIsGone =
    "; sleep 0.1; test -s child && ! kill -0 $(cat child) && echo gone";

TEST_F(Check, CleansUpChildren) {
  sh(kQuick + "-- sh -c 'sleep 1000 & echo $! > child'" + kChildIsGone);
  EXPECT_TRUE(gave(0, {"wrong answer", "gone"}));
#ifdef __linux__
  sh(kQuick + "-- sh -c 'setsid sleep 1000 & echo $! > child; sleep 0.1'" + kChildIsGone);
  EXPECT_TRUE(gave(0, {"wrong answer", "gone"}));
#endif
}

TEST_F(Check, CleansUpOnCtrlC) {
  std::signal(SIGINT, SIG_DFL);  // A background job starts with it ignored.
  write_file(scratch_ / "interrupt", "sleep 1000 & echo $! > child; kill -INT $(cat judge); wait");
  write_file(scratch_ / "start",
             "echo $$ > judge; TMPDIR=tmp exec judge check maze --time 100 -- sh interrupt");
  sh("mkdir tmp; sh start; echo status $?; rmdir tmp && echo tidy" + kChildIsGone);
  EXPECT_TRUE(gave(0, {"status 130", "tidy", "gone"}));
}

TEST_F(Check, MeasuresTheMemoryOfTheChildAlone) {
  const std::string ballast(100 << 20, 'x');
  const ::Run child = run({"true"}, "/dev/null");
  EXPECT_GT(child.peak_kib, 0);
  EXPECT_LT(child.peak_kib, static_cast<std::int64_t>(ballast.rfind('x') >> 10) / 10);
}

// ---- The command line ---------------------------------------------------------------------------

TEST_F(Check, AWrongCallHasStatusTwo) {
  for (const std::string call :
       {"", "run", "check", "check potato -- true", "check maze", "check maze --",
        "check maze true", "check maze --time 0 -- true", "check maze --time 1s -- true",
        "check maze --seed -1 -- true", "check maze --samples none -- true", "check maze -- ./none",
        "explain maze extra", "bench --runs 0", "bench maze --compiler false"}) {
    sh("judge " + call);
    EXPECT_TRUE(gave(2, {"judge: "})) << call;
  }
  sh("judge check --help");
  EXPECT_TRUE(gave(0, {"judge check tomato -- ./a.out"}));
}

}  // namespace

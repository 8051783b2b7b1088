// A user's own inputs, and ours from judge gen.
#include "common/shell.h"

namespace {

using OwnInputs = Shell;

TEST_F(OwnInputs, AreAllThatRuns) {
  write_file(scratch_ / "input.txt",
             "\xEF\xBB\xBF"
             "2\r\n2\r\n1 2\r\n3 4\r\n\r\n1\r\n1\r\n");
  write_file(scratch_ / "둘째", "1\n1\n1 \n");
  sh("judge check 정사각형 방 --time 30 --input input.txt --input 둘째 -- sh -c 'tee -a fed | "
     "textbook_square_room'");
  EXPECT_TRUE(gave(
      0,
      {"\ninput.txt: 0", " of memory\nexpected:\n    #1 1 2\n    #2 1 1\nactual:\n    #1 1 2\n",
       "\n둘째: 0", "\naccepted\n"},
      {"warning"}));
  EXPECT_EQ(read_file(scratch_ / "fed"), "2\n2\n1 2\n3 4\n1\n1\n1\n1\n1 \n");
}

TEST_F(OwnInputs, AFailureIsShrunk) {
  write_file(scratch_ / "a", "3 3 1\n1 1 1\n1 1 1\n1 1 1\n");
  sh("judge check 토마토 --time 30 --shrink-time 100 --input a -- wrong tomato all_ripe");
  EXPECT_TRUE(
      gave(1, {"\nwrong answer\nfailed on a, shrunk here\n", "    2 2 1\n", "ready for samples/"}));
}

TEST_F(OwnInputs, OneThatIsNotAllowedGetsItsRule) {
  const std::vector<std::array<std::string, 3>> cases = {
      {"tomato", "1 2 1 1 1", "M is 1; the statement wants 2 to 100"},
      {"tomato", "2 5000 1", "N is 5000; the statement wants 2 to 100"},
      {"tomato", "", "width M: expected an integer from 2 to 100, found the end"},
      {"tomato", "2 2 0", "H is 0; the statement wants 1 to 100"},
      {"tomato", "2 2 1 -1 -1 -1 -1", "the box has no tomato"},
      {"1861", "2 1 1 1001", "N of case 2 is 1001; the statement wants 1 to 1000"},
      {"MAAAAAAAAAZE", "2", "plate 1, row 1, column 1: expected"}};
  for (const auto& [problem, input, rule] : cases) {
    write_file(scratch_ / "a", input);
    sh("judge check " + problem + " --input a -- true");
    EXPECT_TRUE(gave(1, {"judge: a: " + rule}));
  }
}

TEST_F(OwnInputs, ExplainWarnsOfWhatTheStatementDoesNotAllow) {
  const std::vector<std::array<std::string, 3>> cases = {
      {"tomato", "1 1 1\n1\n", "M is 1; the statement wants 2 to 100"},
      {"tomato", "2 2 1\n-1 -1\n-1 -1", "the box has no tomato"},
      {"tomato", "2 3 1\n1 0 0\n0 0 0\n",
       "line 2 has more than 2 numbers; the statement wants 2 there"},
      {"tomato", "3 2 1\r\n\r\n1 0\r\n0 0\r\n0 0",
       "line 3 has 2 numbers; the statement wants 3 there"},
      {"정사각형방", "1 1\n1", "line 1 has more than 1 number"}};
  for (const auto& [problem, input, warning] : cases) {
    write_file(scratch_ / "a", input);
    sh("judge explain " + problem + " a > drawing && test -s drawing");
    EXPECT_TRUE(gave(0, {"judge: warning: " + warning}));
  }
  write_file(scratch_ / "a", "\xEF\xBB\xBF\n2 2 1 \r\n\r\n 1 0\t\r0 0 \n\n");
  sh(R"(judge explain tomato a; for p in tomato maze square_room; do
          judge gen $p small | judge explain $p || exit; done)");
  EXPECT_TRUE(gave(0, {"Answer 2"}, {"warning"}));
}

using Gen = Shell;

TEST_F(Gen, PrintsWhatCheckFed) {
  sh(R"(judge check 1861 --time 30 --seed 5 --cases 2 --jobs 1 --samples . -- sh -c 'cat > in; cksum < in >> fed; square_room < in' &&
        { echo small case 1 of 2; echo small case 2 of 2; judge gen 1861 | sed 1d; } |
        while read name; do judge gen 1861 "$name" --seed 5 | cksum; done | cmp - fed)");
  EXPECT_TRUE(gave(0, {"\nto get the slowest input: judge gen square_room '", "' --seed 5\n"}));
}

TEST_F(Gen, AReportGivesTheCommand) {
  sh(R"sh(judge check tomato --time 30 --seed 3 --cases 0 --samples . --shrink-time 0 -- wrong tomato all_ripe > report
        eval "$(sed -n 's/^to get that input: //p' report)" | cmp - tomato_*.in && cat report)sh");
  EXPECT_TRUE(gave(0, {"'all ripe' --seed 3\n", ".in and .out\n"}, {"ready for samples"}));
}

TEST_F(Gen, AnUnknownNameGetsTheList) {
  for (const std::string name : {"serpent", "small case 3 of 2"}) {
    sh("judge gen tomato " + name);
    EXPECT_TRUE(gave(2, {"choose from small, ", "'snake'"}));
  }
}

}  // namespace

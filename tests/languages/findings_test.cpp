// What the sanitizers find is called the cause only with evidence.
#include "languages/fixture.h"

namespace {

// Unless a test gives another answer, each program passes the first official example and fails the
// second.
class Findings : public Languages, public testing::WithParamInterface<bool> {
 protected:
  void check_table(const std::string& lines, const std::string& answer = "h == 1 ? -1 : 9") {
    write_file(scratch_ / "a.cpp",
               "#include <bits/stdc++.h>\nint box[9][9][9], steps[6], m, n, h, sum;\n"
               "int main() { std::vector<int> v(3); std::cin >> m >> n >> h;\n" +
                   lines + "\nstd::cout << (" + answer + "); }");
    sh("touch b.py;" + (GetParam() ? with_recent_gcc() : "") +
       " judge check tomato --time 60 --shrink-time 0 a.cpp b.py");
  }
};

const std::string kFill = "std::fill(&box[0][0][0], &box[9][0][0], -1);\n";
const std::string kOverrun = "for (int d = 0; d <= m + 1; ++d) sum += steps[d];\n";
const std::string kDoubt = "this may not be the cause";

TEST_P(Findings, AHarmlessOneThatAPassingInputGivesTooIsDropped) {
  check_table(kFill + "std::sort(&v[0], &v[3]);");
  EXPECT_TRUE(gave(1, {"a.cpp  wrong answer"}, {"sanitizers", ", line "}));
}

TEST_P(Findings, AHarmlessOneIsNoCauseWhenNoInputPasses) {
  check_table(kFill, "9");
  EXPECT_TRUE(gave(1, {"\na.cpp:4: " + kDoubt}, {", line 4"}));
}

TEST_P(Findings, OneDoesNotHideTheNext) {
  check_table(kFill + "std::sort(&v[0], &v[3]);\n" + kOverrun, "9");
  EXPECT_TRUE(gave(1, {"\na.cpp:6: the sanitizers found", "  an index out of range, line 6\n"}));
}

TEST_P(Findings, AnOverrunOnAPassingInputTooIsShownWithDoubt) {
  check_table(kOverrun + "if (h == 2) sum = m * 1000000000;");
  EXPECT_TRUE(gave(1, {"\na.cpp:4: " + kDoubt, "\na.cpp:5: the sanitizers found signed",
                       "  signed integer overflow, line 5\n"}));
}

TEST_P(Findings, EachOfTheFirstTwoAndTheLatestPassingInputsCanCastDoubt) {
  // These answers pass the three official examples and all_ripe, and fail on the 9 x 5 corridor.
  const std::string answer = "m < 5 ? 0 : h == 1 ? -1 : 4";
  for (const std::string one_input : {"m == 5 && h == 1", "m == 5 && h == 2", "m == 2"}) {
    check_table("if (m == 9 || (" + one_input + ")) sum = steps[6];", answer);
    EXPECT_TRUE(gave(1, {"\na.cpp:4: " + kDoubt}, {", line 4"})) << one_input;
  }
  check_table("if (m == 9) sum = steps[6];", answer);
  EXPECT_TRUE(gave(1, {"\na.cpp:4: the sanitizers found", ", line 4"}));
}

INSTANTIATE_TEST_SUITE_P(WithRecentGccOrNot, Findings, testing::Bool());

}  // namespace

// The real programs on real pipes, with extreme input, in 1 MB of stack and 64 MB of memory.
#include "common/shell.h"

namespace {

class Stream : public Shell, public testing::WithParamInterface<const char*> {
 protected:
  // The script sees the program as $P, and one of its samples as $S.in and $S.out.
  void capped(const std::string& script) {
    const std::string problem = GetParam();
    const std::string sample = problem == "square_room" ? "swea_1" : "boj_2";
    sh("ulimit -s 1024 && P=" + problem + " && S=\"$PROJECT/samples/$P/" + sample + "\" && " +
           script,
       64 << 10);
  }
};

const std::string kHundredMegabytesOf = R"(head -c 100000000 /dev/zero | tr '\0' )";

TEST_P(Stream, AHugeToken) {
  capped(kHundredMegabytesOf + "7 | $P");
  EXPECT_TRUE(gave(1, {"found \"77777777777777777777...\""}));
  capped("{ " + kHundredMegabytesOf + R"(0; cat "$S.in"; } | $P | cmp - "$S.out")");
  EXPECT_TRUE(gave(0, {}));
}

TEST_P(Stream, AHugeRunOfBlanks) {
  capped(R"({ head -n 2 "$S.in"; )" + kHundredMegabytesOf +
         R"(' '; tail -n +3 "$S.in"; } | $P | cmp - "$S.out")");
  EXPECT_TRUE(gave(0, {}));
}

TEST_P(Stream, EndlessOrUnreadableInput) {
  capped("$P < /dev/zero");
  EXPECT_TRUE(gave(1, {"found \"\\x00"}));
  capped(R"({ cat "$S.in"; yes 1; } | $P)");
  EXPECT_TRUE(gave(0, {"warning"}));
  capped("$P < .");
  EXPECT_TRUE(gave(1, {"the end of the input"}));
}

TEST_P(Stream, OneByteAtATime) {
  capped(R"(for byte in 357 273 277 $(od -An -v -b "$S.in"); do  # After a byte-order mark.
              printf "\\$byte"; sleep 0.001
            done | $P | cmp - "$S.out")");
  EXPECT_TRUE(gave(0, {}));
}

TEST_P(Stream, OutputThatCannotBeWritten) {
  capped(R"($P < "$S.in" >&-)");
  EXPECT_TRUE(gave(1, {"cannot write to standard output"}));
}

INSTANTIATE_TEST_SUITE_P(All, Stream, testing::Values("tomato", "maze", "square_room"),
                         [](const auto& test) { return std::string(test.param); });

using Extremes = Shell;

TEST_F(Extremes, TheLargestHeaderAndNothingMore) {
  sh("echo 1000 1000 100 | tomato", 64 << 10);
  EXPECT_TRUE(gave(1, {"layer 1, row 1, column 1"}));
  sh("echo 1000000000 5000 | square_room", 64 << 10);
  EXPECT_TRUE(gave(1, {"case 1, row 1, column 1"}));
}

TEST_F(Extremes, TheLargestBox) {
  sh("{ echo 1000 1000 100 1; yes 0 | head -c 199999998; } | tomato", 256 << 10);
  EXPECT_TRUE(gave(0, {"2097\n"}));
}

TEST_F(Extremes, AMillionCases) {
  sh("{ echo 1000000; yes 1 | head -n 2000000; } | square_room | tail -n 1");
  EXPECT_TRUE(gave(0, {"#1000000 1 1\n"}));
}

}  // namespace

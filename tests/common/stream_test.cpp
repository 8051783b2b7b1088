// The real programs on real pipes, with extreme input, in 1 MB of stack and 64 MB of memory.
#include "common/expect.h"
#include "common/shell.h"

namespace {

class Stream : public Shell {
 protected:
  // The script sees the program as $P, and one of its samples as $S.in and $S.out.
  void capped(const std::string& script) {
    sh("ulimit -s 1024 && P=" + subject().problem.name + " && S=\"$PROJECT/samples/$P/" +
           subject().sample + "\" && " + script,
       64 << 10);
  }
};

const std::string kHundredMegabytesOf = R"(head -c 100000000 /dev/zero | tr '\0' )";

TEST_F(Stream, AHugeToken) {
  capped(kHundredMegabytesOf + "7 | $P");
  EXPECT_TRUE(gave(1, {"found \"77777777777777777777...\""}));
  capped("{ " + kHundredMegabytesOf + R"(0; cat "$S.in"; } | $P | cmp - "$S.out")");
  EXPECT_TRUE(gave(0, {}));
}

TEST_F(Stream, AHugeRunOfBlanks) {
  capped(R"({ head -n 2 "$S.in"; )" + kHundredMegabytesOf +
         R"(' '; tail -n +3 "$S.in"; } | $P | cmp - "$S.out")");
  EXPECT_TRUE(gave(0, {}));
}

TEST_F(Stream, EndlessOrUnreadableInput) {
  capped("$P < /dev/zero");
  EXPECT_TRUE(gave(1, {"found \"\\x00"}));
  capped(R"({ cat "$S.in"; yes 1; } | $P)");
  EXPECT_TRUE(gave(0, {"warning"}));
  capped("$P < .");
  EXPECT_TRUE(gave(1, {"the end of the input"}));
}

TEST_F(Stream, OneByteAtATime) {
  capped(R"(for byte in 357 273 277 $(od -An -v -b "$S.in"); do  # After a byte-order mark.
              printf "\\$byte"; sleep 0.001
            done | $P | cmp - "$S.out")");
  EXPECT_TRUE(gave(0, {}));
}

TEST_F(Stream, OutputThatCannotBeWritten) {
  capped(R"($P < "$S.in" >&-)");
  EXPECT_TRUE(gave(1, {"cannot write to standard output"}));
}

TEST_F(Stream, TheTextbookSolutionRefusesBadInputInOneLine) {
  std::vector<std::string> inputs = subject().past_the_statement;
  const std::string valid = subject().valid();
  inputs.insert(inputs.end(), {"", subject().head, subject().with("x"), subject().with("1-1"),
                               valid.substr(0, valid.size() - 1) + ".5"});
  for (const std::string& input : inputs) {
    write_file(scratch_ / "input", input);
    capped("textbook_$P < input");
    EXPECT_TRUE(gave(1, {"bad input: "})) << input.substr(0, 200);
    EXPECT_TRUE(is_one_line(last_.err));
  }
}

}  // namespace

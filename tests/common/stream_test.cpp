// The real programs on real pipes, with extreme input, in 1 MB of stack and 32 MB of memory.
#include "common/expect.h"
#include "common/project.h"
#include "common/shell.h"
#include "common/spacing.h"

namespace {

class Stream : public Shell {
 protected:
  // The script sees the program as $P, and one of its samples as sample.in and sample.out. These
  // are copies, since a program with a mistake can write to the file that is its standard input.
  void capped(const std::string& script) {
    const std::string& name = subject().problem.name;
    const std::string sample = "samples/" + name + '/' + subject().sample;
    write_file(scratch_ / "sample.in", project_file(sample + ".in"));
    write_file(scratch_ / "sample.out", project_file(sample + ".out"));
    sh("ulimit -s 1024 && P=" + name + " && " + script, 32 << 10);
  }

  // A program that waits for more input is killed after a minute.
  testing::AssertionResult answers_at_once(const std::string& program, const std::string& input,
                                           const std::string& expected) {
    write_file(scratch_ / "input", input);
    write_file(scratch_ / "expected", expected);
    sh("rm -f in out; mkfifo in out; " + program + R"( < in > out &
        (sleep 60; kill $!) > /dev/null 2>&1 &
        exec 3> in 4< out; cat input >&3; head -n $(wc -l < expected) <&4 | cmp - expected)");
    return gave(0, {});
  }
};

const std::string kMoreThanTheMemoryOf = R"(head -c 40000000 /dev/zero | tr '\0' )";

TEST_F(Stream, AHugeToken) {
  capped(kMoreThanTheMemoryOf + "7 | $P");
  EXPECT_TRUE(gave(1, {"found \"77777777777777777777...\""}));
  capped("{ " + kMoreThanTheMemoryOf + "0; cat sample.in; } | $P | cmp - sample.out");
  EXPECT_TRUE(gave(0, {}));
}

TEST_F(Stream, AHugeRunOfBlanks) {
  capped("{ head -n 2 sample.in; " + kMoreThanTheMemoryOf +
         "' '; tail -n +3 sample.in; } | $P | cmp - sample.out");
  EXPECT_TRUE(gave(0, {}));
}

TEST_F(Stream, EndlessOrUnreadableInput) {
  capped("$P < /dev/zero");
  EXPECT_TRUE(gave(1, {"found \"\\x00"}));
  capped("{ cat sample.in; yes 1; } | $P");
  EXPECT_TRUE(gave(0, {"warning"}));
  capped("$P < .");
  EXPECT_TRUE(gave(1, {"cannot read standard input"}));
}

TEST_F(Stream, OneByteAtATime) {
  capped(R"(for byte in 357 273 277 $(od -An -v -b sample.in); do  # After a byte-order mark.
              printf "\\$byte"; sleep 0.001
            done | $P | cmp - sample.out)");
  EXPECT_TRUE(gave(0, {}));
}

TEST_F(Stream, AnAnswerComesWhileThePipeIsOpen) {
  const Problem& problem = subject().problem;
  Random random(1);
  std::vector<std::string> inputs = {subject().valid(), respaced(subject().valid(), "  ", " \r\n")};
  for (int side = 2; side < 14; ++side) inputs.push_back(problem.small_case(random, side));
  for (const Shape& shape : problem.check_shapes) inputs.push_back(shape.make(random));
  for (const std::string& input : inputs) {
    ASSERT_TRUE(answers_at_once(problem.name, input, problem.answer(input)))
        << input.substr(0, 200);
  }
  // The cases so far are answered in the middle of the next one.
  if (subject().earlier.empty()) return;
  EXPECT_TRUE(answers_at_once(problem.name, subject().head, subject().earlier));
}

TEST_F(Stream, OutputThatCannotBeWritten) {
  capped("$P < sample.in >&-");
  EXPECT_TRUE(gave(1, {"cannot write to standard output"}));
}

TEST_F(Stream, TheTextbookSolutionRefusesBadInputInOneLine) {
  std::vector<std::string> inputs = subject().past_the_statement;
  const std::string valid = subject().valid();
  inputs.insert(inputs.end(), {"", subject().head, subject().with("x"), subject().with("1-1"),
                               valid.substr(0, valid.size() - 1) + ".5"});
  for (const std::string& input : inputs) {
    write_file(scratch_ / "input", input);
    // A program that does not refuse the input may never end.
    capped("ulimit -t 10; textbook_$P < input > /dev/null");
    ASSERT_TRUE(gave(1, {"bad input: "}) && is_one_line(last_.err))
        << "src/textbook/" << subject().problem.name << ".cpp: our textbook solutions refuse bad "
        << "input with status 1 and one line on stderr that begins with \"bad input: \", but this "
        << "one did not refuse \"" << printable(input, 60) << "\" in that way.\n"
        << last_.err;
  }
}

}  // namespace

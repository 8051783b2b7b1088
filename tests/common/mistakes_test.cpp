// judge check on one problem: each mistake gets its verdict, and right solutions pass.
#include "common/shell.h"
#include "common/subject.h"
#include "judging/stored.h"

std::ostream& operator<<(std::ostream& out, const Mistake& mistake) { return out << mistake.name; }

namespace {

class Mistakes : public Shell, public testing::WithParamInterface<Mistake> {};

TEST_P(Mistakes, GetTheirVerdictFromTheGeneratorsAlone) {
  const Mistake& mistake = GetParam();
  const Problem& problem = subject().problem;
  // A slow solution needs hours for the shape that its report must name, and a small part of this
  // limit for the inputs before it.
  const std::string time = mistake.report[0] == kSaysSlow ? " --time 0.6 --jobs 1" : " --time 30";
  const std::string shrink = mistake.most_size > 0 ? " --shrink-time 100" : " --shrink-time 0";
  sh("P=" + problem.name + "; judge check $P" + time + shrink + " " + mistake.options +
     " --samples . --save $P -- wrong $P " + mistake.name);
  ASSERT_TRUE(gave(1, mistake.report));
  ASSERT_TRUE(gave(1, {"\nexpected:\n", "saved as " + problem.name + '/'}));

  const std::vector<std::filesystem::path> saved = sample_inputs(scratch_ / ".", problem.name);
  ASSERT_EQ(saved.size(), 1U);
  const std::string input = read_file(saved[0]);
  EXPECT_TRUE(problem.allowed_form(Tokens(input)).has_value());
  if (mistake.most_size > 0) {
    EXPECT_LE(subject().size_of(Tokens(input)), mistake.most_size) << input;
  }
  sh("P=" + problem.name + "; cat $P/*.in | $P | cmp - $P/*.out");
  EXPECT_TRUE(gave(0, {}));
}

INSTANTIATE_TEST_SUITE_P(All, Mistakes, testing::ValuesIn(subject().mistakes),
                         testing::PrintToStringParamName());

class Accepted : public Shell {
 protected:
  testing::AssertionResult passes(const std::string& command) {
    sh("P=" + subject().problem.name + "; judge check $P --time 30 --cases 30 -- " + command);
    return gave(0, {"small cases: 30 passed\n", "\naccepted\n"});
  }
};

TEST_F(Accepted, TheFastSolution) { EXPECT_TRUE(passes("$P")); }
TEST_F(Accepted, TheTextbookSolution) { EXPECT_TRUE(passes("textbook_$P")); }
TEST_F(Accepted, TheWrongSolutionWithoutAMistake) { EXPECT_TRUE(passes("wrong $P none")); }

using Purposes = Shell;

TEST_F(Purposes, EachShapeFindsWhatItIsSaidToFind) {
  const Problem& problem = subject().problem;
  std::vector<Shape> shapes = problem.designed_cases;
  shapes.insert(shapes.end(), problem.check_shapes.begin(), problem.check_shapes.end());
  for (const Shape& shape : shapes) {
    const TestCase test = problem.with_answer(shape.text(1));
    write_file(scratch_ / "input", test.input);
    // The slow mistakes need several times this limit, and a right solution a small part of it.
    const auto fails = [&](const std::string& mistake) {
      sh("ulimit -t 1; ulimit -s 1024; wrong " + problem.name + ' ' + mistake + " < input");
      return !last_.succeeded() || last_.out != test.expected;
    };
    EXPECT_FALSE(shape.purpose.empty()) << shape.name;
    for (const std::string& kind : lines_of(replaced(shape.purpose, ", or ", "\n"))) {
      const std::vector<std::string>& mistakes = subject().purposes.at(kind);
      EXPECT_TRUE(std::any_of(mistakes.begin(), mistakes.end(), fails))
          << shape.name << ": " << kind;
    }
  }
}

TEST(Generators, MakeOnlyWhatTheStatementAllows) {
  const Problem& problem = subject().problem;
  Random random(1);
  for (int i = 0; i < problem.small_cases / 4 + 4 * problem.tiny_cases; ++i) {
    const std::string input = problem.small_case(random, 2 + i % 12);
    ASSERT_EQ(problem.allowed_form(Tokens(input)), input);
  }
  for (const auto& shapes : {problem.designed_cases, problem.check_shapes}) {
    for (const Shape& shape : shapes) {
      EXPECT_TRUE(problem.allowed_form(Tokens(shape.make(random))).has_value()) << shape.name;
    }
  }
}

}  // namespace

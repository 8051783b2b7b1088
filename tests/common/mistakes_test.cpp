// judge check on one problem: each mistake gets its verdict, and right solutions pass.
#include "common/shell.h"
#include "common/subject.h"
#include "judging/stored.h"
#include "judging/verdict.h"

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
    // A solution that is far too slow must get its report within the test's own time limit.
    sh("P=" + subject().problem.name + "; judge check $P --time 10 --cases 30 --shrink-time 0 -- " +
       command);
    return gave(0, {"small cases: 30 passed\n", "\naccepted\n"});
  }
};

TEST_F(Accepted, TheFastSolution) { EXPECT_TRUE(passes("$P")); }
TEST_F(Accepted, TheTextbookSolution) { EXPECT_TRUE(passes("textbook_$P")); }

class Purposes : public Shell {
 protected:
  Verdict verdict_on(const TestCase& test, const std::string& mistake) {
    write_file(scratch_ / "input", test.input);
    sh("ulimit -s 1024; wrong " + subject().problem.name + ' ' + mistake + " < input");
    if (!last_.succeeded()) return Verdict::kRuntimeError;
    return last_.out == test.expected ? Verdict::kAccepted : Verdict::kWrongAnswer;
  }
};

TEST_F(Purposes, EachShapeGivesItsMistakeTheVerdictsThatItSays) {
  const Problem& problem = subject().problem;
  std::vector<Shape> shapes = problem.designed_cases;
  shapes.insert(shapes.end(), problem.check_shapes.begin(), problem.check_shapes.end());
  for (const Shape& shape : shapes) {
    if (shape.purpose.verdicts.empty()) continue;
    const TestCase test = problem.with_answer(shape.text(1));
    const std::vector<std::string>& mistakes = subject().purposes.at(shape.purpose.mistake);
    for (const Verdict verdict : shape.purpose.verdicts) {
      const auto gets_it = [&](const std::string& each) {
        return verdict_on(test, each) == verdict;
      };
      EXPECT_TRUE(std::any_of(mistakes.begin(), mistakes.end(), gets_it))
          << shape.name << ": " << name_of(verdict);
    }
  }
}

// A program that comes to a shape has passed the samples, so it has no mistake that they catch.
TEST_F(Purposes, EachMistakeGetsPastTheSamples) {
  const Problem& problem = subject().problem;
  std::vector<TestCase> samples;
  for (const auto& path : sample_inputs(SAMPLES, problem.name)) {
    samples.push_back(problem.with_answer(read_file(path)));
  }
  for (const auto& [purpose, mistakes] : subject().purposes) {
    const auto gets_past = [&](const std::string& mistake) {
      return std::all_of(samples.begin(), samples.end(), [&](const TestCase& sample) {
        return verdict_on(sample, mistake) == Verdict::kAccepted;
      });
    };
    EXPECT_TRUE(std::any_of(mistakes.begin(), mistakes.end(), gets_past)) << purpose;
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

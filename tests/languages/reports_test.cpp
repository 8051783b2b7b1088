// The whole report on each wrong solution in mistakes.cpp: what it must say, and nothing else.
#include "common/pages.h"
#include "languages/fixture.h"
#include "languages/mistakes.h"
#include "problems/problem.h"

std::ostream& operator<<(std::ostream& out, const WrongSolution& row) {
  return out << row.problem << '_' << row.name;
}

namespace {

// Whether this line is the verdict, or says what ran and what came out.
bool is_no_advice(const std::string& line) {
  const std::vector<std::string> beginnings = {
      "    ",       "wrong answer",  "runtime error: ", "time limit: ",      "memory limit: ",
      "failed on ", "failed before", "to get that ",    "shrinking ran out", "input",
      "expected:",  "actual:",       "stderr:",         "end of stderr"};
  const auto begins = [&](const std::string& words) { return starts_with(line, words); };
  return line.empty() || ends_with(line, " passed") ||
         std::any_of(beginnings.begin(), beginnings.end(), begins);
}

class WholeReports : public Languages, public testing::WithParamInterface<WrongSolution> {
 protected:
  void check_row(const std::string& before, const std::string& options) {
    sh(before + " judge check " + row_.problem + ' ' + file_ +
       " --time 60 --cases 8 --shrink-time 0 --save saved " + options +
       "; s=$?; rm -rf saved; exit $s");
  }

  // Takes this piece off the front of the advice, with the indented lines below it.
  bool take(const Piece& piece, std::string& advice) const {
    std::string rest = advice;
    if (!piece.code.empty()) {
      if (!starts_with(rest, file_ + ':')) return false;
      const std::size_t line = std::stoul(rest.substr(file_.size() + 1));
      const std::string code = lines_of(read_file(scratch_ / file_)).at(line - 1);
      const auto is_there = [&](const std::string& part) { return contains(code, part); };
      if (std::none_of(piece.code.begin(), piece.code.end(), is_there)) return false;
      rest.erase(0, rest.find(' ') + 1);
    }
    if (!starts_with(rest, piece.beginning)) return false;
    rest.erase(0, rest.find('\n', piece.beginning.size()) + 1);
    while (starts_with(rest, " ")) rest.erase(0, rest.find('\n') + 1);
    advice = rest;
    return true;
  }

  // A report has a heading, the facts, perhaps a drawing, and the advice as its last paragraph.
  void expect_whole_report() {
    SCOPED_TRACE(last_.out);
    ASSERT_TRUE(gave(1, {'\n' + row_.verdict}));
    const std::size_t last_paragraph = last_.out.rfind("\n\n") + 2;
    const std::vector<std::string> facts = lines_of(last_.out.substr(0, last_paragraph));
    const auto drawing = std::find_if(facts.begin(), facts.end(), [](const std::string& line) {
      return starts_with(line, "Answer ") || starts_with(line, "#");
    });
    for (auto line = facts.begin() + 1; line != drawing; ++line) {
      EXPECT_TRUE(is_no_advice(*line)) << "it also says: " << *line;
    }
    std::string advice = last_.out.substr(last_paragraph);
    for (const Piece& piece : row_.advice) {
      EXPECT_TRUE(take(piece, advice) || piece.is_optional) << "it lacks: " << piece.beginning;
    }
    take({"saved as "}, advice);
    EXPECT_EQ(advice, "");
  }

  const WrongSolution& row_ = GetParam();
  const std::string file_ = "a" + std::filesystem::path(row_.file).extension().string();
};

TEST_P(WholeReports, HoldOnlyWhatTheTableAllows) {
  copy(row_.file, file_, row_.mistake);
  if (const std::string& input = row_.counterexample; !input.empty()) {
    sh(starts_with(input, "build/")
           ? replaced(input, "build/", "") + " > input"
           : "cp \"$PROJECT/samples/" + row_.problem + '/' + input + ".in\" input");
  }
  check_row("", row_.options);
  expect_whole_report();
  if (!row_.advice.empty() && contains(row_.advice.front().beginning, "sanitizers")) {
    check_row(with_recent_gcc(), row_.options);
    expect_whole_report();
  }
  if (!row_.counterexample.empty() && !contains(row_.options, "--input")) {
    check_row("", row_.options + " --input input");
    const std::string verdict = row_.verdict.substr(0, row_.verdict.find('\n'));
    EXPECT_TRUE(gave(1, {'\n' + verdict})) << "on " << row_.counterexample;
  }
}

INSTANTIATE_TEST_SUITE_P(All, WholeReports, testing::ValuesIn(wrong_solutions()),
                         testing::PrintToStringParamName());

TEST(TheTable, HasEachCounterexampleOnThePages) {
  for (const Problem& problem : problems()) {
    std::set<std::string> tried;
    for (const WrongSolution& row : wrong_solutions()) {
      if (row.problem == problem.name && !row.counterexample.empty())
        tried.insert(row.counterexample);
    }
    EXPECT_EQ(tried, counterexamples_on(project_file("samples/" + problem.name + "/README.md")));
  }
}

using UsualSolutions = Languages;

TEST_F(UsualSolutions, AreRightWithoutAMistake) {
  sh(R"(cp "$PROJECT"/tests/languages/solutions/* .)");
  // Python's recursion is too deep for the shapes, and its maze takes minutes on the small cases.
  for (const char* arguments :
       {"tomato *_tomato.*", "maze usual_maze.java", "square_room *_square_room.cpp --stack 200",
        R"(maze usual_maze.py --input "$PROJECT/samples/maze/boj_7.in")",
        R"(square_room usual_square_room.py --input "$PROJECT/samples/square_room/swea_1.in")"}) {
    check(arguments);
    EXPECT_TRUE(gave(0, {"accepted"}, {"note:"}));
  }
}

}  // namespace

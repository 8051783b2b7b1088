// Each problem's pages, in English and in Korean, agree with its sample and with the tool.
#include "common/pages.h"
#include "base/text.h"
#include "common/drawn.h"

namespace {

std::string contents(const std::string& name) {
  return project_file("samples/" + subject().problem.name + '/' + name);
}

// The limits on sizes, as a page writes them. "M is 1; the statement wants 2 to 100" gives
// "2 <= M <= 100", with one sign in place of each "<=".
std::vector<std::string> size_limits() {
  const std::string at_most = u8" \u2264 ";
  std::vector<std::string> limits;
  for (const std::string& input : subject().past_the_statement) {
    Tokens tokens(input);
    try {
      subject().problem.tidy(tokens);
    } catch (const BadInput&) {  // The rule is noted all the same.
    }
    const std::string& rule = tokens.broken_rule();
    if (rule.empty()) continue;
    const std::string range = rule.substr(rule.find("wants ") + 6);
    limits.push_back(replaced(range, " to ", (at_most + rule[0]).append(at_most)));
  }
  return limits;
}

void expect_page(const std::string& name, const std::string& other, const std::string& second) {
  const Problem& problem = subject().problem;
  const std::string& sample = subject().sample;
  std::vector<std::string> parts = size_limits();
  parts.insert(
      parts.end(),
      {"](" + other + ')', "](" + sample + ".svg)", "```\n" + contents(sample + ".in") + "```",
       "```\n" + contents(sample + ".out") + "```", ' ' + std::to_string(problem.seconds) + second,
       ' ' + std::to_string(problem.mebibytes) + " MB"});
  for (const std::string& part : parts)
    EXPECT_TRUE(contains(contents(name), part)) << name << " lacks " << part;
}

TEST(Pages, GiveTheSampleAndTheToolsLimits) {
  expect_page("README.md", "README.ko.md", " second");
  expect_page("README.ko.md", "README.md", u8"\uCD08");  // "Second" in Korean.
}

TEST(Pages, GiveTheSameCounterexamplesInBothLanguages) {
  const std::set<std::string> english = counterexamples_on(contents("README.md"));
  EXPECT_FALSE(english.empty());
  EXPECT_EQ(english, counterexamples_on(contents("README.ko.md")));
}

TEST(Pages, ShowWhatTheToolDraws) {
  const std::string& name = subject().sample;
  EXPECT_EQ(contents(name + ".svg"), svg_of(contents(name + ".in")))
      << "draw it again with judge explain --svg";
}

}  // namespace

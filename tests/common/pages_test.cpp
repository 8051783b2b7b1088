// Each problem's pages, in English and in Korean, agree with its sample and with the tool.
#include <fstream>

#include "base/text.h"
#include "common/drawn.h"

namespace {

std::string contents(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(PROJECT "/samples/" + subject().problem.name + '/' + name, std::ios::binary)
              .rdbuf();
  return text.str();
}

// The limits on sizes, as a page writes them. "M is 1; the statement wants 2 to 100" gives
// "2 ≤ M ≤ 100".
std::vector<std::string> size_limits() {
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
    limits.push_back(replaced(range, " to ", " ≤ " + rule.substr(0, 1) + " ≤ "));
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
  expect_page("README.ko.md", "README.md", "초");
}

TEST(Pages, ShowWhatTheToolDraws) {
  const std::string& name = subject().sample;
  EXPECT_EQ(contents(name + ".svg"), svg_of(contents(name + ".in")))
      << "draw it again with judge explain --svg";
}

}  // namespace

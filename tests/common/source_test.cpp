// What the judges ask of a source file. A file that breaks a rule is told where, and why.
#include <gtest/gtest.h>

#include <set>

#include "base/text.h"
#include "common/project.h"
#include "common/subject.h"

namespace {

// The header that this line includes, such as <vector>, or "".
std::string header_on(const std::string& line) {
  const std::string code = replaced(line, " ", "");
  const std::string directive = "#include";
  if (!starts_with(code, directive)) return "";
  const std::string rest = code.substr(directive.size());
  return rest.substr(0, rest.find_first_of(">\"", 1) + 1);
}

// SWEA rejects some libraries, calls and keywords, perhaps even in comments, and does not publish
// its C++ list. So this is caution: these headers are seen in accepted submissions.
std::string unfit_for_swea(const std::string& line) {
  const std::set<std::string> known = {"<iostream>",   "<cstdio>", "<cstring>", "<vector>",
                                       "<algorithm>",  "<string>", "<bitset>",  "<sstream>",
                                       "<functional>", "<cctype>"};
  const std::string header = header_on(line);
  if (!header.empty() && known.count(header) == 0)
    return "SWEA may refuse " + header + ", so we use only headers that it is known to accept.";
  for (const std::string word : {"system", "exec", "open", "FILE", "fstream", "intrin", "fread",
                                 "pragma", "_mm", "exit", "asm"}) {
    if (contains(line, word))
      return "SWEA may refuse \"" + word +
             "\", even in a comment or a longer word, so we avoid it.";
  }
  return "";
}

// <iostream> adds 900 KB to the memory that BOJ reports.
std::string unfit_for_a_fast_file_on_boj(const std::string& line) {
  const std::string header = header_on(line);
  if (!ends_with(header, "stream>")) return "";
  return "streams add to the memory that BOJ reports, so a fast solution avoids " + header + '.';
}

// One line for each place that breaks a rule.
std::string broken_rules(const std::string& path, const std::string& text, Site site) {
  const std::size_t most_kb = site == Site::kBoj ? 512 : 100;
  std::string report;
  if (text.size() > most_kb * 1000) {
    report += path + ": " + name_of(site) + " takes at most " + std::to_string(most_kb) + " KB.\n";
  }
  int number = 0;
  for (const std::string& line : lines_of(text)) {
    ++number;
    std::string reason;
    if (site == Site::kSwea) {
      reason = unfit_for_swea(line);
    } else if (!contains(path, "textbook/")) {
      reason = unfit_for_a_fast_file_on_boj(line);
    }
    if (!reason.empty())
      report += (path + ':' + std::to_string(number)).append(": " + reason + '\n');
  }
  return report;
}

TEST(Source, SuitsItsJudge) {
  const Problem& problem = subject().problem;
  for (const std::string folder : {"src/", "src/textbook/"}) {
    const std::string path = folder + problem.name + ".cpp";
    const std::string text = project_file(path);
    if (text.empty()) ADD_FAILURE() << path << ": this file is missing or empty.";
    const std::string report = broken_rules(path, text, problem.site);
    if (!report.empty()) ADD_FAILURE() << report;
  }
}

TEST(Source, ABrokenRuleIsToldWithItsLine) {
  const std::string text = "#include <iostream>\n#include<queue>  // A comment.\n\n// It opens.\n";
  EXPECT_EQ(broken_rules("src/textbook/a.cpp", text, Site::kSwea),
            "src/textbook/a.cpp:2: SWEA may refuse <queue>, so we use only headers that it is "
            "known to accept.\n"
            "src/textbook/a.cpp:4: SWEA may refuse \"open\", even in a comment or a longer word, "
            "so we avoid it.\n");
  EXPECT_EQ(broken_rules("src/a.cpp", text, Site::kBoj),
            "src/a.cpp:1: streams add to the memory that BOJ reports, so a fast solution avoids "
            "<iostream>.\n");
  EXPECT_EQ(broken_rules("src/textbook/a.cpp", text, Site::kBoj), "");
  EXPECT_EQ(broken_rules("a.cpp", std::string(100'001, ' '), Site::kSwea),
            "a.cpp: SWEA takes at most 100 KB.\n");
}

}  // namespace

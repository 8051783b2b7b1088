// What the judges ask of a source file.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "common/project.h"
#include "common/subject.h"

namespace {

std::string source(const std::string& folder) {
  const std::string path = folder + subject().problem.name + ".cpp";
  std::string text = project_file(path);
  EXPECT_NE(text.find("int main()"), std::string::npos) << path;
  return text;
}

// SWEA rejects some libraries, calls and keywords, perhaps even in comments, and does not publish
// its C++ list. So this is caution: these headers are seen in accepted submissions.
void expect_fit_for_swea(const std::string& text) {
  const std::set<std::string> known = {"<iostream>",   "<cstdio>", "<cstring>", "<vector>",
                                       "<algorithm>",  "<string>", "<bitset>",  "<sstream>",
                                       "<functional>", "<cctype>"};
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    if (word != "#include" || !(words >> word)) continue;
    EXPECT_EQ(known.count(word), 1U) << word;
  }
  for (const char* word : {"system", "exec", "open", "FILE", "fstream", "intrin", "fread", "pragma",
                           "_mm", "exit", "asm"}) {
    EXPECT_EQ(text.find(word), std::string::npos) << word;
  }
}

TEST(Source, SuitsItsJudge) {
  const bool is_boj = subject().problem.site == Site::kBoj;
  for (const char* folder : {"src/", "src/textbook/"}) {
    SCOPED_TRACE(folder);
    const std::string text = source(folder);
    EXPECT_LE(text.size(), is_boj ? 512'000U : 100'000U);
    EXPECT_TRUE(std::all_of(text.begin(), text.end(), [](unsigned char c) { return c < 0x80; }));
    if (!is_boj) expect_fit_for_swea(text);
  }
  // <iostream> adds 900 KB to the memory that BOJ reports.
  EXPECT_FALSE(is_boj && source("src/").find("stream>") != std::string::npos);
}

}  // namespace

// What the judges ask of a source file.
#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <set>
#include <sstream>

namespace {

std::string source(const std::string& problem) {
  std::ostringstream text;
  text << std::ifstream(SOURCES "/" + problem + ".cpp", std::ios::binary).rdbuf();
  EXPECT_NE(text.str().find("int main()"), std::string::npos) << problem;
  return text.str();
}

TEST(Source, IsAsciiAndWithinTheSizeLimit) {
  for (const auto& [problem, limit] :
       {std::pair{"tomato", 512'000U}, {"maze", 512'000U}, {"square_room", 100'000U}}) {
    const std::string text = source(problem);
    EXPECT_LE(text.size(), limit) << problem;
    EXPECT_TRUE(std::all_of(text.begin(), text.end(), [](unsigned char c) { return c < 0x80; }))
        << problem;
  }
}

// <iostream> adds 900 KB to the memory that BOJ reports.
TEST(Source, BojFilesDoWithoutStreams) {
  EXPECT_EQ(source("tomato").find("stream>"), std::string::npos);
  EXPECT_EQ(source("maze").find("stream>"), std::string::npos);
}

// SWEA rejects some libraries, calls and keywords, perhaps even in comments, and does not publish
// its C++ list. So the next two tests are caution: these headers are seen in accepted submissions.
TEST(Source, SquareRoomKeepsToKnownHeaders) {
  const std::set<std::string> known = {"<iostream>",   "<cstdio>", "<cstring>", "<vector>",
                                       "<algorithm>",  "<string>", "<bitset>",  "<sstream>",
                                       "<functional>", "<cctype>"};
  std::istringstream words(source("square_room"));
  int includes = 0;
  for (std::string word; words >> word;) {
    if (word != "#include" || !(words >> word)) continue;
    EXPECT_EQ(known.count(word), 1U) << word;
    ++includes;
  }
  EXPECT_GT(includes, 0);
}

TEST(Source, SquareRoomAvoidsRiskyWords) {
  const std::string text = source("square_room");
  for (const char* word :
       {"system", "exec", "open", "FILE", "fstream", "fread", "pragma", "_mm", "exit", "asm"}) {
    EXPECT_EQ(text.find(word), std::string::npos) << word;
  }
}

}  // namespace

// judge explain, from the outside.
#include <fcntl.h>

#include "common/shell.h"
#include "system/terminal.h"

namespace {

using Explain = Shell;

TEST_F(Explain, ReadsStandardInputOrAFile) {
  sh("echo 1 2 1 2 3 4 > in; judge explain square_room < in > a; judge explain 1861 in | cmp - a "
     "&& cat a");
  EXPECT_TRUE(gave(0, {"#1 1 2: from room 1 (row 1, column 1) to room 2. No path is longer, and no "
                       "lower start is as good.\n",
                       "\n1> 2*\n3  4\n"}));
  sh("judge explain 1861 --steps in --svg 그림.svg && head -c 4 그림.svg");
  EXPECT_TRUE(gave(0, {"\nStep 1: ", "<svg"}));
}

TEST_F(Explain, TheWidthDecidesWhatStandsSideBySide) {
  const std::string explain =
      R"( judge explain maze "$PROJECT/samples/maze/boj_7.in" | grep -c ^plate)";
  sh("COLUMNS=80" + explain + "; COLUMNS=40" + explain);
  EXPECT_EQ(last_.out, "1\n3\n");
}

TEST_F(Explain, CaptionsKeepToColumnsButAScriptGetsTheAnswerWhole) {
  const std::string explain = R"( judge explain maze --steps "$PROJECT/samples/maze/boj_6.in")";
  sh("COLUMNS=40" + explain + " | grep -c '.\\{41\\}';" + explain + " | sed -n 1p");
  EXPECT_EQ(
      last_.out,
      "0\nAnswer -1: no order and turns of the plates give a route between opposite corners.\n");
}

TEST_F(Explain, ThePictureIsWrittenThoughThePipeCloses) {
  sh("{ echo 3000; yes 1 | head -n 6000; } > in; judge explain 1861 --steps --svg p.svg in | head "
     "-n 1;"
     "sed -n '1s/.*height=\"\\([0-9]*\\).*/\\1/p' p.svg; grep -c 'Left out' p.svg");
  const std::vector<std::string> lines = lines_of(last_.out);
  ASSERT_EQ(lines.size(), 3U);
  EXPECT_LT(std::stoi(lines[1]), 16'200);
  EXPECT_EQ(lines[2], "1");
}

TEST_F(Explain, ALargeGridGetsFewStepsAndATallOneFewLayers) {
  sh("judge gen tomato 100 x 100 x 1 | judge explain tomato --steps | wc -l");
  EXPECT_LT(std::stoi(last_.out), 80);
  sh("{ echo 2 100 60 1; yes 0 | head -n 11999; } | judge explain tomato --svg p.svg; cat p.svg");
  EXPECT_TRUE(gave(0, {">Shown: layers 31 to 60 of 60.<"}, {"Left out"}));
}

TEST_F(Explain, TooLittleMemoryIsSaidPlainly) {
  if (!works_under_ulimit(60000, "judge --help"))
    GTEST_SKIP() << "ulimit -v does not hold here, or this build cannot start under it";
  sh("ulimit -v 60000; { echo 1000 1000 100; yes 0; } | judge explain tomato");
  EXPECT_TRUE(gave(2, {"judge: out of memory\n"}));
}

TEST_F(Explain, NamesAFault) {
  sh("echo 2 2 1 0 1 7 0 | judge explain tomato");
  EXPECT_TRUE(gave(1, {"layer 1, row 2, column 1: expected", "found \"7\""}));
  sh("judge explain maze");
  EXPECT_TRUE(gave(1, {"plate 1, row 1, column 1", "the end of the input"}));
  sh("judge explain maze none.in");
  EXPECT_TRUE(gave(2, {"cannot read none.in"}));
  sh("echo 1 1 1 | judge explain 1861 --svg none/a.svg");
  EXPECT_TRUE(gave(2, {"cannot write none/a.svg"}));
}

TEST_F(Explain, ThePictureNeverOverwritesAnotherKindOfFile) {
  sh("echo 1 1 1 > a; ln a linked; ln -s a pointer; cp a b.in");
  for (const std::string call : {"a", "a a", "a < a", "linked < a", "pointer", "a /dev/stdin < a",
                                 "a b.in < a", "b.in < a"}) {
    sh("cat a | judge explain 1861 --svg " + call + "; echo $?; cat a b.in");
    EXPECT_EQ(last_.out, "2\n1 1 1\n1 1 1\n") << call;
  }
  for (const std::string text : {"my notes", "\n", "<!DOCTYPE html>\n<html><svg></svg></html>",
                                 "<?xml version=\"1.0\"?>", "// It prints <svg>."}) {
    write_file(scratch_ / "mine.svg", text);
    sh("judge explain 1861 --svg mine.svg a");
    EXPECT_EQ(last_.out + last_.err,
              "judge: --svg would overwrite mine.svg, which does not look like an SVG picture. "
              "Put a new name for the picture after --svg, as in --svg picture.svg\n");
    EXPECT_EQ(read_file(scratch_ / "mine.svg"), text);
  }
}

TEST_F(Explain, ThePictureMayReplaceAPictureOrAnEmptyFile) {
  sh("echo 1 1 1 > a; echo 1 2 1 2 3 4 | judge explain 1861 --svg ours");
  const std::string from_an_editor =
      "\xEF\xBB\xBF<?xml version=\"1.0\"?>\r\n<!-- day 1 -> day 4 -->\r\n\r\n<svg\r\n/>";
  const std::string with_a_long_comment = "<!-- " + std::string(4000, 'x') + " -->\n<svg/>";
  for (const std::string& text :
       {std::string(), read_file(scratch_ / "ours"), from_an_editor, with_a_long_comment}) {
    write_file(scratch_ / "old", text);
    sh("judge explain 1861 --svg old < a > /dev/null && cat old");
    EXPECT_TRUE(gave(0, {"<svg", "#1 1 1"})) << text;
  }
  // A device, such as a terminal, can be both standard input and the place for the picture.
  sh("judge explain 1861 --svg /dev/null a < /dev/null");
  EXPECT_TRUE(gave(0, {"#1 1 1"}));
}

TEST_F(Explain, ColourIsForATerminalUnlessNoColorIsSet) {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  ASSERT_TRUE(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
  const int screen = open(ptsname(terminal), O_WRONLY | O_NOCTTY);
  const int own_output = dup(STDOUT_FILENO);
  setenv("TERM", "xterm", 1);
  dup2(screen, STDOUT_FILENO);
  setenv("NO_COLOR", "", 1);
  const bool by_default = terminal_page(1).colour;
  setenv("NO_COLOR", "1", 1);
  const bool when_refused = terminal_page(1).colour;
  dup2(own_output, STDOUT_FILENO);
  EXPECT_TRUE(by_default);
  EXPECT_FALSE(when_refused);
  sh("echo 1 1 1 | NO_COLOR= judge explain 1861");
  EXPECT_TRUE(gave(0, {"\n1*\n"}, {"\x1B"}));
}

TEST_F(Explain, ReadsNoFurtherThanItMust) {
  constexpr std::int64_t kMemoryKib = 100 << 10;
  sh("judge explain tomato < /dev/zero", kMemoryKib);
  EXPECT_TRUE(gave(1, {"width M", "\\x00"}));
  sh("yes 2 | judge explain tomato", kMemoryKib);
  EXPECT_TRUE(gave(1, {"layer 1, row 1, column 1"}));
  sh("yes 1 | judge explain tomato", kMemoryKib);
  EXPECT_TRUE(gave(0, {"Answer 0", "warning"}));
  sh("{ echo 1 1 1 1; yes ''; } | judge explain tomato", kMemoryKib);
  EXPECT_TRUE(gave(0, {"Answer 0"}));
}

}  // namespace

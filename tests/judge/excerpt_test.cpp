// How judge shows what a program printed.
#include "judging/excerpt.h"

#include "common/shell.h"
#include "languages/fault.h"

namespace {

TEST(Excerpts, KoreanStaysAndControlsAreEscaped) {
  EXPECT_EQ(printable("토마토\x1B[2J\xC2\x9B\xFF\xED\x86"), R"(토마토\x1B[2J\xC2\x9B\xFF\xED\x86)");
  EXPECT_EQ(printable(std::string{'\xE2', '\x80', '\xAE'}), R"(\xE2\x80\xAE)");
  EXPECT_EQ(printable("토마토", 4), "토마...");
}

TEST(Excerpts, ASpaceThatIsNoPlainBlankIsEscaped) {
  EXPECT_EQ(printable("1 \u00A02\u30003"), R"(1 \xC2\xA02\xE3\x80\x803)");
  EXPECT_EQ(printable("\u2002\u202F\u205F"), R"(\xE2\x80\x82\xE2\x80\xAF\xE2\x81\x9F)");
  EXPECT_EQ(printable("¡、"), "¡、");  // These come right after U+00A0 and U+3000.
}

TEST(Excerpts, TabsKeepTheirColumnsAndNeverLookLikeOneBlank) {
  EXPECT_EQ(error_excerpt("day\t층\tx\t\n-1\t100\t0\n1234567\t8\n"),
            "end of stderr:\n"
            "    day     층      x\n"
            "    -1      100     0\n"
            "    1234567         8\n");
}

TEST(Excerpts, ATabTakesOneByteOfALinesRoom) {
  const std::string values = replaced(std::string(120, '0'), "0", "0\t");
  const std::string shown = replaced(values, "\t", "       ");
  EXPECT_EQ(error_excerpt(values + "1\t2\n"), "end of stderr:\n    " + shown + "...\n");
}

TEST(Excerpts, JavacsCaretStaysUnderItsPlaceAfterTabs) {
  EXPECT_EQ(compiler_excerpt("A.java:3: error: ';' expected\n\t\tint a\n       ^\n"),
            "the compiler says:\n    A.java:3: error: ';' expected\n      int a\n           ^\n");
}

TEST(Excerpts, TheErrorIsNotHiddenByFrames) {
  std::string errors = "debug\nException in thread \"main\" java.lang.StackOverflowError\n";
  for (int i = 0; i < 1024; ++i)
    errors += "\tat MyError.dfs(Main.java:" + std::to_string(i) + ")\n";
  EXPECT_EQ(exception_in(errors).name, "StackOverflowError");
  EXPECT_NE(error_excerpt(errors).find("java.lang.StackOverflowError"), std::string::npos);
  EXPECT_LE(lines_of(error_excerpt(errors)).size(), 11U);
}

TEST(Excerpts, DebuggingOutputStaysAsItWasPrinted) {
  EXPECT_EQ(error_excerpt("day 0\n1 1\n0 0\n\nday 1\n1 1\n1 1\n"),
            "end of stderr:\n    day 0\n    1 1\n    0 0\n\n    day 1\n    1 1\n    1 1\n");
  // These lines look like stack frames, but they name no source file.
  EXPECT_EQ(error_excerpt("    at 1\n    at 2\n    at 1\n"),
            "end of stderr:\n        at 1\n        at 2\n        at 1\n");
}

TEST(Excerpts, BlankLinesPushNoOtherLineOut) {
  EXPECT_EQ(error_excerpt("size\n1\n\n2\n\n3\n\n\n4\n\n"),
            "end of stderr:\n    size\n    1\n\n    2\n\n    3\n\n\n    4\n");
  EXPECT_EQ(error_excerpt("1\n\n\n\n2\n"), "end of stderr:\n    1\n    [3 blank lines]\n    2\n");
  EXPECT_EQ(error_excerpt("\n"), "end of stderr: nothing\n");
}

TEST(Excerpts, ThreeEqualLinesAreShownOnceWithTheirCount) {
  EXPECT_EQ(error_excerpt("a\na\na\nb\na\n"),
            "end of stderr:\n    a  [this line 3 times]\n    b\n    a\n");
  const std::string long_line = std::string(300, 'x') + '\n';
  EXPECT_TRUE(
      ends_with(error_excerpt(long_line + long_line + long_line), "x...  [this line 3 times]\n"));
}

TEST(Excerpts, AJavaTraceLosesItsRepeatedFramesAndTheLinesRoundItDoNot) {
  std::string errors = "0\n0\njava.lang.StackOverflowError\n";
  for (int i = 0; i < 50; ++i) errors += "\tat A.odd(A.java:3)\n\tat A.even(A.java:6)\n";
  EXPECT_EQ(
      error_excerpt(errors + "\tat A.main(A.java:9)\n0\n"),
      "stderr:\n    0\n    0\n    java.lang.StackOverflowError\n            at A.odd(A.java:3)\n"
      "            at A.even(A.java:6)\n            at A.main(A.java:9)\n    0\n");
}

TEST(Excerpts, AnErrorAfterAnUnfinishedLineBeginsItsOwn) {
  const std::string java = "Exception in thread \"main\" java.lang.StackOverflowError\n";
  std::string frames;
  for (int i = 0; i < 20; ++i) frames += "\tat A.dfs(A.java:" + std::to_string(i) + ")\n";
  const std::string shown = error_excerpt("  1  0" + java + frames);
  EXPECT_TRUE(starts_with(shown, "stderr:\n      1  0\n    " + java)) << shown;
  EXPECT_EQ(error_excerpt("  1  0\n" + java + frames), shown);
  EXPECT_EQ(error_excerpt("\t" + java), "stderr:\n    " + java);
}

TEST(Excerpts, ATraceNeedsNoErrorWithAUsualName) {
  std::string errors = "Main$Found\n";
  for (int i = 0; i < 50; ++i) errors += "\tat A.odd(A.java:3)\n\tat A.even(A.java:6)\n";
  EXPECT_EQ(error_excerpt(errors),
            "end of stderr:\n    Main$Found\n            at A.odd(A.java:3)\n            at "
            "A.even(A.java:6)\n");
}

TEST(Excerpts, EachCaughtErrorKeepsItsOwnFrames) {
  const std::string caught = "java.io.IOException\n\tat A.main(A.java:9)\n";
  const std::string shown = "    java.io.IOException\n            at A.main(A.java:9)\n";
  EXPECT_EQ(error_excerpt(caught + caught + caught), "stderr:\n" + shown + shown + shown);
}

TEST(Excerpts, TheLastOfSeveralEqualErrorsIsShown) {
  std::string errors;
  for (int i = 0; i < 9; ++i) errors += "java.io.IOException\n\tat A.main(A.java:4)\n";
  EXPECT_TRUE(ends_with(error_excerpt(errors + "java.io.IOException\n\tat A.main(A.java:6)\n"),
                        "    java.io.IOException\n            at A.main(A.java:6)\n"));
}

TEST(Excerpts, PythonsChainOfTwoErrorsIsOneTrace) {
  const std::string title = "Traceback (most recent call last):\n";
  const std::string link = "During handling of the above exception, another exception occurred:\n";
  EXPECT_EQ(error_excerpt(title + "  File \"a.py\", line 2\nKeyError: 1\n\n" + link + '\n' + title +
                          "  File \"a.py\", line 4\nValueError\n"),
            "stderr:\n    " + title + "      File \"a.py\", line 2\n    KeyError: 1\n    " + link +
                "      File \"a.py\", line 4\n    ValueError\n");
}

TEST(Excerpts, APythonTraceLosesItsRepeatedFrames) {
  const std::string title = "Traceback (most recent call last):";
  std::string errors = title + "\n  File \"a.py\", line 9, in <module>\n    f(0)\n";
  for (int i = 0; i < 50; ++i) errors += "  File \"a.py\", line 2, in f\n    f(n + 1)\n";
  EXPECT_EQ(error_excerpt(errors + "RecursionError: too deep\n"),
            "stderr:\n    " + title +
                "\n      File \"a.py\", line 9, in <module>\n        f(0)\n"
                "      File \"a.py\", line 2, in f\n        f(n + 1)\n"
                "    RecursionError: too deep\n");
}

TEST(Excerpts, ANodeTraceKeepsItsPlace) {
  EXPECT_EQ(error_excerpt("day 1\n\nday 2\na.js:2\nb.c;\n  ^\n\nTypeError: no c\n"
                          "    at f (a.js:2:3)\n    at f (a.js:2:3)\n    at a.js:4:1\n\nNode.js\n"),
            "stderr:\n    ...\n    day 2\n    a.js:2\n    b.c;\n      ^\n    TypeError: no c\n"
            "        at f (a.js:2:3)\n        at a.js:4:1\n    Node.js\n");
}

TEST(Excerpts, OnlyACountBesideTheGapMayBeMore) {
  const std::string gap = std::string(kGapMark) + '\n';
  EXPECT_EQ(
      error_excerpt("a\na\na\nb\nb\nb\n" + gap + "c\nc\nc\nd\nd\nd\n"),
      "end of stderr:\n    a  [this line 3 times]\n    b  [this line at least 3 times]\n    " +
          gap + "    c  [this line at least 3 times]\n    d  [this line 3 times]\n");
  EXPECT_EQ(error_excerpt("a\na\na\n\n\n\n" + gap + "\n\n\nb\n"),
            "end of stderr:\n    a  [this line 3 times]\n    [at least 3 blank lines]\n    " + gap +
                "    [at least 3 blank lines]\n    b\n");
  EXPECT_EQ(error_excerpt("a\na\na\nb\n" + gap + "c\nd\nd\nd\n"),
            "end of stderr:\n    a  [this line 3 times]\n    b\n    " + gap +
                "    c\n    d  [this line 3 times]\n");
}

using LongErrors = Shell;

TEST_F(LongErrors, KeepOnlyWholeLinesAndMarkTheGap) {
  sh("yes 0123456789 | head -n 100000 >&2");
  const std::vector<std::string> lines = lines_of(error_excerpt(last_.err));
  ASSERT_EQ(lines.size(), 4U) << error_excerpt(last_.err);
  EXPECT_TRUE(starts_with(lines[1], "    0123456789  [this line at least "));
  EXPECT_EQ(lines[2], "      [... left out ...]");
  EXPECT_TRUE(starts_with(lines[3], "    0123456789  [this line at least "));
}

TEST_F(LongErrors, GiveNoExactCountOfALongLineThatTheGapCuts) {
  // Each line has 10,000 bytes with its end. The first and the last 128 KiB hold 13 whole ones.
  sh("for line in $(seq 100); do printf '%09999d\\n' 0; done >&2");
  const std::vector<std::string> lines = lines_of(error_excerpt(last_.err));
  ASSERT_EQ(lines.size(), 6U) << error_excerpt(last_.err);
  EXPECT_TRUE(ends_with(lines[1], "  [this line at least 13 times]")) << lines[1];
  EXPECT_TRUE(ends_with(lines[5], "  [this line at least 13 times]")) << lines[5];
}

TEST_F(LongErrors, KeepTheNameOfAnErrorAtTheEndOfAVeryLongLine) {
  sh(R"({ yes 0 | head -n 500000 | tr '\n' ' '; echo java.lang.OutOfMemoryError; } >&2)");
  EXPECT_EQ(exception_in(last_.err).name, "OutOfMemoryError");
}

}  // namespace
